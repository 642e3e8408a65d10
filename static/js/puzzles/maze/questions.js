// The decisions in a trace, put as questions. Every answer and every reason is read from the trace
// and from the marks that it has left.

/** @import { Maze, Position } from "../../core/maze.js" */
/** @import { Spot } from "../index.js" */
/** @import { Replay } from "../../replay/replay.js" */
/** @import { Pane } from "../../replay/panes.js" */
/** @import { Phrase, Values } from "../../core/text.js" */
import { Mark, WAYS } from "../../replay/events.js";
import { contains, isWall, samePosition } from "../../core/maze.js";
import { NONE } from "../../replay/replay.js";
import { isQueens } from "../../core/scene.js";
import { named, turnAt } from "./sentences.js";

/** @typedef {{right: boolean, reason: Phrase}} Verdict */
/**
 * @typedef {object} Question It holds only until the next is drawn, which moves the marks on.
 * @property {number} step It is asked with the replay here.
 * @property {Phrase} ask
 * @property {Position} from Where the search stands.
 * @property {Spot | null} answer Null for "nowhere".
 * @property {(cell: Position) => Verdict | null} judge Null for a slip, which is no answer.
 * @property {Verdict} [nowhere] The verdict on that answer, if it is on offer.
 */

/** @type {(key: string, values?: Values) => Verdict} */
const right = (key, values) => ({ right: true, reason: { key, values } });
/** @type {typeof right} */
const wrong = (key, values) => ({ ...right(key, values), right: false });

/**
 * @param {Replay} replay It is wound along, so it must not be the one on show.
 * @param {Pane} pane @returns {Generator<Question, void>}
 */
export function* questionsIn(replay, { scene, structure, options }) {
  const [rowsAskedAbout, asked] = [new Set(), new Set()];
  const { f } = replay.result.trace;
  let greatestF = f?.[0] ?? Infinity;
  for (let event = 1; event < replay.length; event++) {
    replay.seek(event);
    const question = isQueens(scene)
      ? aboutSquare(replay, event) ?? aboutRow(replay, event, rowsAskedAbout)
      : structure === "stack"
      ? aboutCall(replay, event, scene.maze, options.order) ?? aboutReturn(replay, event)
      : structure === "none"
      ? aboutTurn(replay, event, scene.maze, options.hand)
      // Where every f is the same, any answer would do.
      : greatestF > (f?.[event] ?? 0) && aboutQueue(replay, event, scene.maze);
    greatestF = Math.max(greatestF, f?.[event] ?? 0);
    if (!question) continue;
    // A search that goes round in circles would ask the same thing for ever.
    const gist = isQueens(scene)
      ? event
      : String([question.ask.key, question.from, question.answer]);
    if (asked.has(gist)) continue;
    asked.add(gist);
    yield question;
  }
}

/** @param {Replay} replay @param {Maze} maze @param {Position} cell */
function neighbours(replay, maze, [row, col]) {
  return Object.entries(WAYS)
    .map(([way, step]) => ({
      way,
      at: /** @type {Position} */ ([row + step.down, col + step.right]),
    }))
    .filter(({ at }) => contains(replay.size, at) && !isWall(maze, at));
}

/**
 * Which cell next, where more than one is open?
 * @param {Replay} replay @param {number} event @param {Maze} maze @param {string} order
 * @returns {Question | null}
 */
function aboutCall(replay, event, maze, order) {
  if (!replay.effect(event).calls) return null;
  const [from, answer] = [replay.position(replay.callers[event]), replay.position(event)];
  const ways = neighbours(replay, maze, from);
  if (ways.filter(({ at }) => replay.markAt(...at) === Mark.NONE).length < 2) return null;
  const known = {
    here: named(from),
    answer: named(answer),
    way: { key: `way.${replay.way(event)}` },
  };

  /** @param {Position} cell */
  function judge(cell) {
    const values = { ...known, cell: named(cell) };
    const { way } = ways.find(({ at }) => samePosition(at, cell)) ?? {};
    if (samePosition(cell, from)) return null;
    if (samePosition(cell, answer)) return right("why.call", values);
    if (isWall(maze, cell)) return wrong("why.call.wall", values);
    if (!way) return wrong("why.call.far", values);
    if (replay.markAt(...cell) === Mark.PATH) return wrong("why.call.path", values);
    if (replay.markAt(...cell) === Mark.DEAD_END) return wrong("why.call.deadEnd", values);
    const tried = order.indexOf(way) < order.indexOf(replay.way(event));
    return wrong(tried ? "why.call.tried" : "why.call.later", {
      ...values,
      chosen: { key: `way.${way}` },
    });
  }
  return {
    step: event,
    ask: {
      key: "ask.call",
      values: { ...known, order: Array.from(order, (way) => WAYS[way].arrow).join("\u00a0") },
    },
    from,
    answer,
    judge,
  };
}

/**
 * Which call resumes? It is asked only of the first in a run of returns.
 * @param {Replay} replay @param {number} event @returns {Question | null}
 */
function aboutReturn(replay, event) {
  const caller = replay.callers[event];
  if (!replay.effect(event).returns || replay.effect(event - 1).returns || caller === NONE) {
    return null;
  }
  const [from, answer] = [replay.position(event), replay.position(caller)];
  const known = { here: named(from), answer: named(answer) };

  /** @param {Position} cell */
  function judge(cell) {
    const values = { ...known, cell: named(cell) };
    if (samePosition(cell, answer)) return right("why.return", values);
    if (samePosition(cell, from)) return wrong("why.return.self", values);
    return wrong(
      replay.markAt(...cell) === Mark.PATH ? "why.return.below" : "why.return.closed",
      values,
    );
  }
  return { step: event, ask: { key: "ask.return", values: known }, from, answer, judge };
}

/**
 * Which cell leaves the queue, where more than one waits?
 * @param {Replay} replay @param {number} event @param {Maze} maze @returns {Question | null}
 */
function aboutQueue(replay, event, maze) {
  if (replay.effect(event).queue !== -1 || replay.depths[event - 1] < 2) return null;
  const { f } = replay.result.trace;
  const answer = replay.position(event);

  /** @param {Position} cell */
  function judge(cell) {
    const mark = replay.markAt(...cell);
    const own = f?.[replay.markedBy[cell[0] * replay.size.cols + cell[1]]] ?? 0;
    const values = { answer: named(answer), cell: named(cell), own, least: f?.[event] ?? 0 };
    if (samePosition(cell, answer)) return right("why.take", values);
    if (isWall(maze, cell) || mark === Mark.NONE) return wrong("why.take.absent", values);
    if (mark !== Mark.QUEUED && mark !== Mark.FAR_QUEUED) return wrong("why.take.gone", values);
    if (mark !== replay.markAt(...answer)) return wrong("why.take.otherSide", values);
    // Nobody could be expected to know how a tie is broken.
    return f && own === values.least
      ? right("why.take.tie", values)
      : wrong("why.take.later", values);
  }
  return { step: event, ask: { key: "ask.take" }, from: replay.position(event - 1), answer, judge };
}

/**
 * Which way, at a junction?
 * @param {Replay} replay @param {number} event @param {Maze} maze @param {string} hand
 * @returns {Question | null}
 */
function aboutTurn(replay, event, maze, hand) {
  const [from, answer] = [replay.position(event - 1), replay.position(event)];
  const walks = replay.effect(event).mark === Mark.VISITED;
  if (!walks || neighbours(replay, maze, from).length < 3) return null;
  const values = {
    here: named(from),
    answer: named(answer),
    turn: turnAt(replay, event),
    rule: { key: `why.turn.${hand}` },
  };
  return {
    step: event,
    ask: { key: "ask.turn", values },
    from,
    answer,
    judge: (cell) =>
      samePosition(cell, from)
        ? null
        : (samePosition(cell, answer) ? right : wrong)("why.turn", values),
  };
}

/**
 * Where does this row's queen go, if anywhere?
 * @param {Replay} replay @param {number} event @returns {Question | null}
 */
function aboutSquare(replay, event) {
  const before = replay.effect(event - 1);
  const resumes = before.mark === Mark.NONE;
  if (!resumes && !(before.calls && !before.returns)) return null;
  let outcome = event;
  while (replay.attacker(outcome)) outcome++;
  const row = replay.depths[event] - 1;
  const firstCol = resumes ? replay.position(event - 1)[1] + 1 : 0;
  if (outcome >= replay.length || firstCol === replay.size.cols) return null;
  const answer = replay.effect(outcome).exhausted ? null : replay.position(outcome);
  /** @type {Phrase} */
  const truth = answer
    ? { key: "why.square.safe", values: { answer: named(answer) } }
    : { key: "why.square.none", values: { row } };

  /** @param {Position} cell */
  function judge(cell) {
    const values = { row, truth, cell: named(cell) };
    if (answer && samePosition(cell, answer)) return right("why.square", values);
    if (cell[0] !== row) return wrong("why.square.otherRow", values);
    if (cell[1] < firstCol) return wrong("why.square.tried", values);
    if (answer && cell[1] > answer[1]) return wrong("why.square.later", values);
    const attacker = named(replay.attacker(event + cell[1] - firstCol) ?? cell);
    return wrong("why.square.attacked", { ...values, attacker });
  }
  return {
    step: event,
    ask: { key: "ask.square", values: { row } },
    from: [row, firstCol],
    answer,
    judge,
    nowhere: (answer ? wrong : right)("why.square", { truth }),
  };
}

/**
 * Which row resumes? The answer is always the one above, so each row asks only once.
 * @param {Replay} replay @param {number} event @param {Set<number>} asked
 * @returns {Question | null}
 */
function aboutRow(replay, event, asked) {
  const row = replay.depths[event] - 1;
  if (!replay.effect(event).exhausted || row === 0 || asked.has(row)) return null;
  asked.add(row);
  const values = { row, above: row - 1 };
  return {
    step: event,
    ask: { key: "ask.row", values },
    from: [row, 0],
    answer: [row - 1],
    judge: ([chosen]) => (chosen === row - 1 ? right : wrong)("why.row", values),
  };
}
