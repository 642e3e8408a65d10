// Registers every puzzle and activity. Each entry point that reads a scene imports this first.

import { EXERCISE } from "./activities/exercise/kind.js";
import { LESSONS } from "./activities/lessons/kind.js";
import { PREDICT } from "./activities/predict/kind.js";
import { WALK } from "./activities/walk/kind.js";
import { BUILDING } from "./puzzles/building/index.js";
import { DRAW } from "./puzzles/draw/index.js";
import { MAZE } from "./puzzles/maze/index.js";
import { PROGRAM } from "./puzzles/program/index.js";
import { QUEENS } from "./puzzles/queens/index.js";
import { registerActivity } from "./scenes/activities.js";
import { registerPuzzle } from "./scenes/puzzles.js";

[MAZE, BUILDING, DRAW, QUEENS, PROGRAM].forEach(registerPuzzle);
[WALK, PREDICT, LESSONS, EXERCISE].forEach(registerActivity);
