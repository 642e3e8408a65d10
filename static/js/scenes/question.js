// A decision in a trace, put as a question.

/** @import { Phrase, Values } from "../core/text.js" */
/** @import { Spot } from "../paint/stage.js" */
/** @import { Hidden } from "./activity.js" */

/** @typedef {{right: boolean, reason: Phrase}} Verdict */
/**
 * @typedef {object} Question It is valid only until the next one is taken from its generator.
 * @property {number} step It is asked with the replay here.
 * @property {Phrase} ask
 * @property {Spot} from Where the search stands.
 * @property {Spot | null} answer It is null for the answer "nowhere".
 * @property {(spot: any) => Verdict | null} judge It returns null if that spot does not count as an
 *   answer.
 * @property {Verdict} [nowhere] The verdict on the answer "nowhere", if it may be given.
 * @property {Hidden[]} [hides] The views that would show the answer.
 */

/** @type {(key: string, values?: Values) => Verdict} */
export const right = (key, values) => ({ right: true, reason: { key, values } });
/** @type {typeof right} */
export const wrong = (key, values) => ({ ...right(key, values), right: false });
