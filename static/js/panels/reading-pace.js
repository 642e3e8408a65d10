/** @import { Session } from "../app/session.js" */

const REST_MS = 120;
/** A list that moves by more than this at a time is a blur anyway. */
const LEAP = 10;

/**
 * Like `session.watch`, for a list that is costly to fill. While the replay leaps along, the maze
 * has the frames to itself and the list follows a few times a second.
 * @param {Session} session @param {() => void} fill
 */
export function watchAtReadingPace(session, fill) {
  let before = session.shown;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let due;
  const fillNow = () => {
    clearTimeout(due);
    due = undefined;
    fill();
  };
  session.watch((shown) => {
    const leaps = shown.replay === before.replay && Math.abs(shown.step - before.step) > LEAP;
    before = shown;
    if (leaps && session.playback.lastStep > 1000 * LEAP) due ??= setTimeout(fillNow, REST_MS);
    else fillNow();
  });
}
