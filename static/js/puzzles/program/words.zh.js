// Words for a student's own program, in Simplified Chinese.

export default {
  "verbatim": "{words}",
  "verdict.right": "✓ {name} 正确",
  "verdict.wrong": "✗ {name} 还不对",
  "verdict.maps": "最后一张地图",
  "verdict.go": "跳到那里",

  "notice.watchOver": "监视已停止，保存文件不会再刷新本页。",
  "notice.watchRunning": "文件已保存，正在重新运行…",
  "output": "输出",
  "output.empty": "程序打印的内容会显示在这里。",
  "outcome.watched": "没有可以回放的内容。",

  "event.enter.first": "调用 **{value}**。",
  "event.enter": "第 {site} 行调用 **{value}**。",
  "event.give": "第 {line} 行：{call} 返回 **{value}**。",
  "event.raise": "第 {line} 行：{call} 因**异常**而结束。",
  "event.line": "执行 {call} 中的**第 {line} 行**。",
  "event.read": "第 {line} 行读取 **{place}**：它是 {value}。",
  "event.write": "第 {line} 行把 **{place}** 设为 **{value}**。",
  "event.print": "第 {line} 行打印 **{words}**",
  "event.stop": "**程序停在第 {line} 行。**",
  "event.returnedCell": "**{cell}** 在它返回的路径上。",
  "event.sameMap": "第 {site} 张地图没有变化。",
  "printed:event.write": "第 {site} 张地图里，**{cell}** 变成了 **{value}**。",

  "printed:counter.cells": "变化 {writes}",
  "program:counter.cells": "调用 {calls} · 写入 {writes}",
  "printed:panel.below": "输出",
  "printed:timeline.depth": "变化",
  "program:narration.ready": "按**单步**或**播放**，从 **{start}** 开始跟踪程序。",

  "program:answer.true": "→ {value}",
  "program:answer.false": "→ {value}",
  "program:answer.nothing": "→ {value}",
  "program:stack.empty": "当前没有未返回的调用。",
  "program:stack.frame": "{name} 是自栈底起第 {level} 层。点击可回到它开始的那一步。",

  "program:legend.visited": "看过",
  "program:legend.farVisited": "其他值",
  "program:detail.moves": "每次调用",
  "program:detail.calls": "每一行",
  "program:detail.moves.hint": "每次调用，以及对网格的每次读写",
  "program:detail.calls.hint": "还包括运行的每一行",
};
