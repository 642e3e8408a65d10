// Words for the print page, in Simplified Chinese.

export default {
  "print.title": "打印迷宫",
  "print.what": "迷宫",
  "print.what.this": "这个迷宫",
  "print.what.series": "同样形状的新迷宫",
  "print.what.drawings": "我画的迷宫",
  "print.count": "数量",
  "print.keep": "每个都保留我画的部分",
  "print.drawing": "{title}（{rows} × {cols}）",
  "print.layout": "大小",
  "print.perPage": "每页 {count} 个",
  "print.solutions": "另页附答案",
  "print.working": "已完成 {done} 个，共 {count} 个…",
  "print.pages": "共 {pages} 页",

  "print.number": "第 {number} 个",
  "print.solution": "答案",
  "print.noRoute": "没有路线",

  "print.failed": "**没有可打印的内容。**{reason}",
  "print.needsMaze": "这个链接里没有迷宫。",
  "print.noDrawings": "请至少选择一个迷宫。",
  "print.badCount": "迷宫的数量必须在 1 到 {limit} 之间。",
  "print.blocked": "**有 {count} 个迷宫**从起点走不到终点。",
  "print.unsuited": "有 {count} 个迷宫不是由房间组成的，仍按方块打印。",
  "print.crowded": "通道会窄得无法用笔画。请减少每页的迷宫数量。",
  "print.tiny": "通道会窄得无法用笔画。想用更大的纸，请导出 SVG 图片。",
};
