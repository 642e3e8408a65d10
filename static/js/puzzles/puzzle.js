// What every puzzle provides. Shared code knows a puzzle only through this.

/** @import { Session } from "../app/session.js" */
/** @import { Options } from "../core/algorithms.js" */
/** @import { Position, Size } from "../core/maze.js" */
/** @import { Limits, Scene } from "../core/scene.js" */
/** @import { Phrase, Values } from "../core/text.js" */
/** @import { BeginStroke } from "../editor/stroke.js" */
/** @import { Glide } from "../paint/glide.js" */
/** @import { Layout } from "../paint/layout.js" */
/** @import { Sheet } from "../paint/surface.js" */
/** @import { Pane } from "../replay/panes.js" */
/** @import { Replay, Result } from "../replay/replay.js" */
/** @import { Ask } from "../server/solver.js" */
/** @import { Still } from "../share/still.js" */
/** @import { Question } from "./question.js" */

/** @typedef {{name: string, answer: string, variables: string}} Frame */
/** @typedef {Position | [row: number]} Spot A cell, or a whole row. */
/**
 * @typedef {object} LegendEntry Its words are `legend.<name>`. Its colours are named in theme.css.
 * @property {string} name
 * @property {string} [fill]
 * @property {string} [ink]
 * @property {string} [icon] An SVG path in a square of 20.
 */
/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} tab The tab that shows it. Its name is `tab.<tab>` in the catalogue.
 * @property {Scene} [firstScene] What that tab opens with.
 * @property {(scene: any) => boolean} claims Whether an unchecked scene is of this puzzle.
 * @property {(value: any, limits: Limits) => Scene} checked Throws a `Problem` for a bad scene.
 * @property {(scene: any) => Scene} withDefaults The same puzzle, with the standard settings.
 *
 * @property {string} [route]
 * @property {(scene: any) => object} [request]
 * @property {(reply: any) => Result | null} [resultOf] If the reply has no trace of its own.
 * @property {Ask} [ask] In place of those, if the page makes the trace itself.
 * @property {(scene: any) => Scene} [searched] The scene without the fields that leave its trace as
 *   it is.
 * @property {(scene: any, recorded: any) => Promise<Scene>} [withRecorded] The scene with a result's
 *   `recorded` from another page, so that nothing runs here.
 * @property {boolean} [sharesMaze] Its maze, if it has one, is the one that the user draws.
 * @property {string} [face] Its scene is the one that the user draws, with this field set to true.
 * @property {Record<string, BeginStroke>} [brushes] These are added to the usual ones, or replace
 *   them.
 * @property {() => void} [askForBlank] Its own way to begin a new maze.
 * @property {(scene: any) => Scene[]} [panes] If it can show several searches, a scene for each.
 * @property {boolean} [hasNoAlgorithm] Its trace does not come from the scene's `algorithm`.
 * @property {number} playSeconds Unless the user sets a speed, Play ends within this time.
 *
 * @property {(scene: any) => Size} size
 * @property {(sheet: Sheet, layout: Layout, pane: Pane<any>, glide: Glide | null) => void} paint
 * @property {(sheet: Sheet, layout: Layout, scene: any, solution?: {replay: Replay, event: number})
 *   => void} paintSmall The puzzle alone, or with one solution.
 * @property {(pane: Pane<any>) => Still} [still] An exported picture, if it differs from the screen.
 * @property {(pane: Pane<any>) => LegendEntry[]} legend
 * @property {string} [editedAway] A field that describes how its maze came to be. An edit removes
 *   the field, and can begin only at the last step.
 * @property {(session: Session) => unknown} [mountControls] Called when it is first shown.
 *
 * @property {(replay: Replay, call: number) => string} [callName] Unless the listing gives it.
 * @property {(replay: Replay, call: number) => Frame} [frame] More for a call's row in the stack.
 * @property {(scene: any, replay: Replay | null, row: number) => number[]} digits A row of the map.
 * @property {(replay: Replay, call: number) => Spot} spotOf Where a call works: its arguments.
 * @property {(position: Position) => Spot} spotAt
 * @property {(replay: Replay, event: number) => Position | null} focus The cell to watch.
 * @property {(options: Options) => string[]} choices What each call tries, in order.
 * @property {(replay: Replay, event: number, options: Options) => number} choiceOf
 *   Which of those choices led to an event.
 * @property {(replay: Replay, call: number) => string} nodeLabel A call's label in the tree.
 *
 * @property {(pane: Pane<any>) => string[]} topics They choose words and controls: see topics.js.
 * @property {(scene: any) => Phrase} opening The sentence for step 0.
 * @property {(replay: Replay, event: number, scene: any) => Phrase[]} describe
 * @property {(replay: Replay, scene: any, lastStep: Phrase[]) => Phrase[]} ending
 * @property {(replay: Replay) => Values} tallies The values of `counter.cells`.
 * @property {(pane: Pane<any>, cell: Position) => Phrase[]} describeCell For a screen reader.
 * @property {(replay: Replay, pane: Pane<any>) => Generator<Question, void>} [questions]
 *   It moves the replay, so that must not be the one on show.
 */

export {};
