// Words for Compare, in Simplified Chinese.

export default {
  "compare": "对比",
  "compare.table": "结果",
  "compare.help": "选择一行，再在下方修改。",
  "compare.uneven": "**只有部分窗格允许斜着走。**",
  "compare.add": "添加",
  "compare.remove": "移除 {name}",
  "compare.pane": "图 {number}：",
  "compare.noPath": "无解",
  "compare.failed": "失败",
  "compare.hint": "并排运行几种搜索",
  "compare.partial": "达到步数上限后停止，所以这些数字不是最终结果。",

  "figure.order": "顺序",
  "figure.visited": "访问",
  "figure.visited.hint": "整个搜索的访问次数；重复进入的格子重复计数",
  "figure.deadEnds": "死路",
  "figure.deadEnds.hint": "被标为死路的格子数",
  "figure.peak": "峰值",
  "figure.peak.hint": "栈或队列的最大长度",
  "figure.moves": "路径长度",
  "figure.moves.hint": "路径的长度",
  "figure.cost": "代价",
  "figure.cost.hint": "路径的代价",
};
