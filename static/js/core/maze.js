// A maze is an immutable value, in the API's own shape. Each edit returns a new maze that shares
// its untouched rows with the old one, so keeping many versions for undo is cheap.

/** @typedef {[row: number, col: number]} Position */
/** @typedef {{grid: string[], start: Position, goals: Position[]}} Maze */
/**
 * @typedef {{rows: number, cols: number, thin?: boolean, isBare?: boolean}} Size `thin` is how it
 *   is drawn. One that `isBare` is only a space to paint in, with no rulers.
 */

export const WALL = "#";
export const OPEN = ".";

/** @param {Maze} maze @returns {Size} */
export function sizeOf({ grid }) {
  return { rows: grid.length, cols: grid[0].length };
}

/** @param {Size} size @param {Position} position */
export function contains({ rows, cols }, [row, col]) {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

/** @param {Size} size @param {Position} position @returns {Position} */
export function nearestInside({ rows, cols }, [row, col]) {
  return [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(col, cols - 1))];
}

/** @param {Position} a @param {Position} b */
export function samePosition(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/** @param {Maze} a @param {Maze} b */
export function sameMaze(a, b) {
  return a.grid.length === b.grid.length &&
    a.grid.every((row, index) => row === b.grid[index]) &&
    String([a.start, a.goals]) === String([b.start, b.goals]);
}

/** @param {Maze} maze @param {Position} position */
export function isWall({ grid }, [row, col]) {
  return grid[row][col] === WALL;
}

/** @param {Maze} maze */
export function hasCosts({ grid }) {
  return grid.some((row) => /\d/.test(row));
}

/** @param {Size} size @returns {Maze} */
export function blankMaze({ rows, cols }) {
  return {
    grid: Array(rows).fill(OPEN.repeat(cols)),
    start: [0, 0],
    goals: [[rows - 1, cols - 1]],
  };
}

/**
 * Write `character` in the given cells, except those off the grid or under the start or a goal.
 * A cost does not replace a wall.
 * @param {Maze} maze @param {Position[]} positions @param {string} character @returns {Maze}
 */
export function painted(maze, positions, character) {
  const size = sizeOf(maze);
  const markers = new Set([maze.start, ...maze.goals].map(String));
  const isCost = character !== WALL && character !== OPEN;
  const free = positions.filter((at) =>
    contains(size, at) && !markers.has(String(at)) && !(isCost && isWall(maze, at))
  );
  return { ...maze, grid: written(maze.grid, free, character) };
}

/**
 * Move the start and the goals, opening any wall they land on.
 * @param {Maze} maze @param {Position} start @param {Position[]} goals @returns {Maze}
 */
export function withMarkers(maze, start, goals) {
  const buried = [start, ...goals].filter((position) => isWall(maze, position));
  const distinctGoals = new Map(goals.map((goal) => [String(goal), goal]));
  return { grid: written(maze.grid, buried, OPEN), start, goals: [...distinctGoals.values()] };
}

/**
 * Add open cells or cut cells off, at the bottom and right. Markers cut off move to the edge.
 * @param {Maze} maze @param {Size} size @returns {Maze}
 */
export function resized(maze, size) {
  const grid = Array.from(
    { length: size.rows },
    (_, row) => (maze.grid[row] ?? "").slice(0, size.cols).padEnd(size.cols, OPEN),
  );
  const goals = maze.goals.map((goal) => nearestInside(size, goal));
  return withMarkers({ ...maze, grid }, nearestInside(size, maze.start), goals);
}

/** @param {string[]} grid @param {Position[]} positions @param {string} character */
function written(grid, positions, character) {
  const rows = [...grid];
  for (const [row, col] of positions) {
    if (rows[row][col] === character) continue;
    rows[row] = rows[row].slice(0, col) + character + rows[row].slice(col + 1);
  }
  return rows;
}

/** A position as it is written in a sentence. @param {Position} position */
export function named([row, col]) {
  return `(${row}, ${col})`;
}
