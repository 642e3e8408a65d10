// What the walk's screen says.

/** @import { Phrase } from "../../core/text.js" */
/** @import { Game } from "./game.js" */
/** @import { Walker } from "./walker.js" */
import { clockTime, text } from "../../core/text.js";
import { beside } from "../../core/ways.js";
import { DEAD_END, ON_TRAIL } from "./walker.js";

/** @param {Game} game @returns {Phrase[]} */
export function progressOf({ walker, seconds, isOver, hasGivenUp, route, needsRoute, shortest }) {
  const { moves } = walker;
  const values = { moves, time: clockTime(seconds) };
  if (!isOver) return [moves === 0 ? { key: "walk.how" } : { key: "walk.progress", values }];
  const ending = { key: hasGivenUp ? "walk.gaveUp" : "walk.arrived", values };
  if (needsRoute) return [ending];
  if (route === null || shortest === undefined) return [ending, { key: "walk.noRoute" }];
  const key = hasGivenUp ? "walk.solution" : moves === shortest ? "walk.best" : "walk.shortest";
  return [ending, { key, values: { shortest } }];
}

/** All that a screen reader needs for the next move. @param {Walker} walker @returns {Phrase[]} */
export function surroundingsOf(walker) {
  const { at, maze, stride, openWays } = walker;
  const ways = openWays.map((way) => {
    const known = walker.knows(...beside(at, way));
    const kind = known === ON_TRAIL ? "back" : known === DEAD_END ? "tried" : "new";
    return text(`walk.way.${kind}`, { way: { key: `walk.${way}` } });
  });
  const [down, right] = maze.goals
    .map((goal) => [goal[0] - at[0], goal[1] - at[1]])
    .reduce((a, b) => Math.hypot(...a) <= Math.hypot(...b) ? a : b);
  const goal = [[down, down > 0 ? "D" : "U"], [right, right > 0 ? "R" : "L"]]
    .filter(([cells]) => cells !== 0)
    .map(([cells, way]) =>
      text("walk.distance", {
        count: Math.ceil(Math.abs(Number(cells)) / stride),
        way: { key: `walk.${way}` },
      })
    );
  const [row, col] = at.map((index) => Math.floor(index / stride) + 1);
  const listed = (/** @type {string[]} */ parts) => parts.join(text("walk.gap"));
  return [
    { key: ways.length > 0 ? "walk.open" : "walk.shutIn", values: { ways: listed(ways) } },
    { key: "walk.place", values: { row, col, goal: listed(goal) } },
  ];
}
