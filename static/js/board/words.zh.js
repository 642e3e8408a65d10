// Words that every page with a maze needs, in Simplified Chinese.

export default {
  "stage": "画板",
  "sentences.gap": "",
  "zoom.in": "放大",
  "zoom.out": "缩小",
  "zoom.fit": "显示全部格子",
  "canvas": "迷宫",
  "marker.start": "S",
};
