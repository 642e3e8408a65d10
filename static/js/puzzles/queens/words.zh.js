// Words for queens, in Simplified Chinese.

export default {
  "event.beginRow": "新的调用在**第 {row} 行**从左往右找位置。",
  "event.attacked": "试 **{cell}**：**{attacker}** 的皇后{line}攻击该格。",
  "event.place": "试 **{cell}**：不受任何皇后攻击，**放一个皇后**。",
  "event.remove": "回溯到第 {row} 行：**拿走** **{cell}** 的皇后，继续试。",
  "event.fullBoard": "每行都有皇后了：这是**第 {number} 个解**。",
  "event.fullBoard.true": "每行都有皇后了：这是**一个解**，返回 **True**。",
  "event.rowFails": "**第 {row} 行**没有位置了：向第 {above} 行返回 **False**。",
  "event.rowFails.first": "连**第 0 行**也没有位置了。",
  "event.rowDone": "**第 {row} 行**没有位置了：回溯到第 {above} 行。",
  "event.rowDone.first": "**第 0 行**没有位置了。",
  "queens:event.returnTrue": "**第 {row} 行**保留皇后，向第 {above} 行返回 **True**。",
  "queens:event.returnTrue.first": "**第 0 行**返回 **True**。",

  "attack.column": "沿着列",
  "attack.diagonal": "沿着斜线",
  "queens:narration.ready":
    "摆放 **{start} 个皇后**，任意两个都不能同行、同列或同一斜线。请按**单步**或**播放**。",
  "queens:counter.cells": "已试 {tried} · 已放 {placed}",
  "queens:solutions.tile": "第 {number} 个",

  "queens:outcome.found":
    "**找到解：**各行的列号是 {columns}，共试了 {tried} 格，放了 {placements} 次。",
  "queens:outcome.all-found": "**共 {solutions} 个解**，试了 {tried} 格，放了 {placements} 次。",
  "outcome.no-solution": "这个棋盘**无解**。",
  "queens:share.title": "分享这个棋盘",
  "ask.square": "**请选出第 {row} 行**下一个皇后的位置，或选“无处可放”。",
  "ask.row": "**第 {row} 行**的调用即将返回。**请选出继续执行的那一行。**",

  "why.square": "{truth}",
  "why.square.safe": "还没试过的第一个安全格是 **{answer}**。",
  "why.square.none": "第 {row} 行没有安全的格子了。",
  "why.square.otherRow": "这次调用只负责第 {row} 行。{truth}",
  "why.square.tried": "这次调用已经试过 {cell}。{truth}",
  "why.square.later": "各列是从左往右试的。{truth}",
  "why.square.attacked": "{attacker} 的皇后会攻击 {cell}。{truth}",
  "why.row": "第 {row} 行的调用由**第 {above} 行**发起，后者现在要拿走自己的皇后。",

  "queens:cursor.help": "方向键移动，Esc 离开。",
  "cell.queen": "皇后",
  "cell.empty": "空",
  "queens:canvas": "棋盘",
  "legend.queen": "皇后",
  "legend.tried": "已试过",
  "legend.attack": "攻击",

  "queens:panel.below": "代码、调用栈和所有解",
  "queens.count": "皇后的个数",
  "queens.size": "{n} 个皇后",
  "queens.first": "第一个解",
  "queens.all": "所有解",

  "problem.queens": "皇后的个数必须在 1 到 {limit} 之间。",
  "tab.queens": "八皇后",
};
