// The page's words in English, gathered from each feature. An activity adds its own when it loads.
//   **text**          is bold
//   {name}            is a value
//   {name:one|many}   is a word that agrees with the number `name`
// A key "<topic>:<key>" replaces "<key>" while that topic holds. js/app/topics.js lists the topics.

import app from "../js/app/words.en.js";
import board from "../js/board/words.en.js";
import compare from "../js/compare/words.en.js";
import editor from "../js/editor/words.en.js";
import panels from "../js/panels/words.en.js";
import building from "../js/puzzles/building/words.en.js";
import attempt from "../js/puzzles/maze/words/attempt.en.js";
import options from "../js/puzzles/maze/words/options.en.js";
import questions from "../js/puzzles/maze/words/questions.en.js";
import queues from "../js/puzzles/maze/words/queues.en.js";
import recursion from "../js/puzzles/maze/words/recursion.en.js";
import queens from "../js/puzzles/queens/words.en.js";
import replay from "../js/replay/words.en.js";
import share from "../js/share/words.en.js";
import worksheet from "../js/worksheet/words.en.js";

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
