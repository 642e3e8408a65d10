// The replay's buttons, and the clock that drives Play.

/** @import { Session } from "../app/session.js" */
import { SPEEDS, WHOLE_TRACE_SECONDS } from "./player.js";
import { byId, make, onClick, say, saying, setAvailable, showChoice } from "../ui/dom.js";

/** A tab that was hidden resumes where it was, rather than leaping ahead. */
const LONGEST_TICK_SECONDS = 0.25;

/** @param {Session} session */
export function mountTransport(session) {
  const { player } = session;
  onClick("restart", () => session.seek(0));
  onClick("back", () => session.seek(player.step - 1));
  onClick("step", () => session.seek(player.step + 1));
  onClick("end", () => session.seek(Infinity));
  onClick("play", () => session.control(() => player.toggle()));
  session.watch(() => {
    for (const id of ["restart", "back"]) setAvailable(id, player.step > 0);
    for (const id of ["step", "end"]) setAvailable(id, player.step < player.furthest);
    setAvailable("play", player.lastStep > 0);
    byId("play").classList.toggle("playing", player.playing);
    say(byId("play-label"), { key: player.playing ? "replay.pause" : "replay.play" });
  });
  mountSpeeds(session);
  mountClock(session);
}

/** @param {Session} session */
function mountSpeeds(session) {
  const { player } = session;
  /** @param {string} key @param {number} speed */
  const phrase = (key, speed) => ({
    key: speed === Infinity ? `${key}.whole` : key,
    values: { speed, seconds: WHOLE_TRACE_SECONDS },
  });
  const buttons = SPEEDS.map((speed) => {
    const onclick = () => session.control(() => player.chosenSpeed = speed);
    return saying(make("button", { onclick }), phrase("speed.choice", speed));
  });
  byId("speed-menu").append(...buttons);
  session.watch(() => {
    say(byId("speed-label"), phrase("speed.brief", player.speed));
    showChoice(buttons, (_, index) => SPEEDS[index] === player.speed);
  });
}

/** @param {Session} session */
function mountClock(session) {
  let ticking = false;
  /** @param {number} then */
  const tickAfter = (then) =>
    requestAnimationFrame((now) => {
      const seconds = Math.max(0, Math.min((now - then) / 1000, LONGEST_TICK_SECONDS));
      session.control((player) => player.advance(seconds));
      ticking = session.player.playing;
      if (ticking) tickAfter(now);
    });
  session.watch(() => {
    if (ticking || !session.player.playing) return;
    ticking = true;
    tickAfter(performance.now());
  });
}
