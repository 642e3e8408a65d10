// Words for the replay of a person's walk, in Simplified Chinese.

export default {
  "algorithm.attempt": "人的走法",
  "attempt:guarantee.none": "这些步是人走出来的。",
  "attempt:narration.ready": "有人在这里**用 {time} 走了 {moves} 步**。按**播放**观看。",
  "attempt:event.visit": "走到 **{cell}**。",
  "attempt:event.deadEnd": "从 **{cell}** 退回：这是死路。",
  "attempt:outcome.found": "**到达终点：**走了 {moves} 步，用时 {time}。",
  "outcome.gave-up": "**没有走到终点：**走了 {moves} 步，用时 {time}。",
  "outcome.blocked": "**走法撞到了墙。**迷宫在这之后被改动过。",
  "attempt:timeline.depth": "足迹长度",
  "attempt:counter.cells": "已访问 {visited} · 死路 {deadEnds}",
  "attempt:legend.deadEnd": "死路",
  "attempt:legend.open": "空地",
  "attempt:panel.below": "算法",
};
