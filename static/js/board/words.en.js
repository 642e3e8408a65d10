// Words that every page with a maze needs, in English.

export default {
  "stage": "Board",
  "sentences.gap": " ",
  "zoom.in": "Zoom in",
  "zoom.out": "Zoom out",
  "zoom.fit": "Show every cell",
  "canvas": "Maze",
  "marker.start": "S",
};
