// The page's words in Simplified Chinese. en.js describes the notation.

import app from "../js/app/words.zh.js";
import board from "../js/board/words.zh.js";
import compare from "../js/compare/words.zh.js";
import editor from "../js/editor/words.zh.js";
import panels from "../js/panels/words.zh.js";
import building from "../js/puzzles/building/words.zh.js";
import attempt from "../js/puzzles/maze/words/attempt.zh.js";
import options from "../js/puzzles/maze/words/options.zh.js";
import questions from "../js/puzzles/maze/words/questions.zh.js";
import queues from "../js/puzzles/maze/words/queues.zh.js";
import recursion from "../js/puzzles/maze/words/recursion.zh.js";
import queens from "../js/puzzles/queens/words.zh.js";
import replay from "../js/replay/words.zh.js";
import share from "../js/share/words.zh.js";
import worksheet from "../js/worksheet/words.zh.js";

export default {
  ...app,
  ...board,
  ...compare,
  ...editor,
  ...panels,
  ...building,
  ...attempt,
  ...options,
  ...questions,
  ...queues,
  ...recursion,
  ...queens,
  ...replay,
  ...share,
  ...worksheet,
};
