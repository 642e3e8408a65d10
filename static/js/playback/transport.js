// The replay's buttons, and the clock that drives Play.

/** @import { Session } from "../app/session.js" */
import { SPEEDS, WHOLE_TRACE_SECONDS } from "../replay/player.js";
import { byId, make, onClick, say, saying, setAvailable, showChoice } from "../ui/dom.js";

/** A tab that was hidden resumes where it was, rather than leaping ahead. */
const LONGEST_TICK_SECONDS = 0.25;

/** @param {Session} session */
export function mountTransport(session) {
  onClick("restart", () => session.seek(0));
  onClick("back", () => session.seek(session.playback.step - 1));
  onClick("step", () => session.seek(session.playback.step + 1));
  onClick("end", () => session.seek(Infinity));
  onClick("play", () => session.setPlaying(!session.playback.playing));
  session.watch(() => {
    const { step, furthest, playing } = session.playback;
    for (const id of ["restart", "back"]) setAvailable(id, step > 0);
    for (const id of ["step", "end"]) setAvailable(id, step < furthest);
    setAvailable("play", step < furthest || (step > 0 && session.playback.atEnd));
    byId("play").classList.toggle("playing", playing);
    say(byId("play-label"), { key: playing ? "replay.pause" : "replay.play" });
  });
  mountSpeeds(session);
  mountClock(session);
}

/** @param {Session} session */
function mountSpeeds(session) {
  const buttons = SPEEDS.map((speed) => {
    const key = speed === Infinity ? "speed.whole" : "speed.choice";
    const button = make("button", { className: "small", onclick: () => session.setSpeed(speed) });
    return saying(button, { key, values: { speed, seconds: WHOLE_TRACE_SECONDS } });
  });
  byId("speeds").append(...buttons);
  session.watch(() => showChoice(buttons, (_, index) => SPEEDS[index] === session.playback.speed));
}

/** @param {Session} session */
function mountClock(session) {
  let ticking = false;
  /** @param {number} then */
  const tickAfter = (then) =>
    requestAnimationFrame((now) => {
      const seconds = Math.max(0, Math.min((now - then) / 1000, LONGEST_TICK_SECONDS));
      session.advance(seconds);
      ticking = session.playback.playing;
      if (ticking) tickAfter(now);
    });
  session.watch(() => {
    if (ticking || !session.playback.playing) return;
    ticking = true;
    tickAfter(performance.now());
  });
}
