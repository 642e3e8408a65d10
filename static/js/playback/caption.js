// The words under the maze: a title, the sentence for this step, and the counters.

/** @import { Phrase } from "../core/text.js" */
/** @import { Scene } from "../core/scene.js" */
/** @import { Session } from "../app/session.js" */
import { narrate } from "../replay/narration.js";
import { byId, say } from "../ui/dom.js";

const untitled = document.title;

/** @param {Session} session */
export function mountCaption(session) {
  const narration = byId("narration");
  session.watch((shown) => {
    const { replay, step, puzzle } = shown;
    // A screen reader cannot keep up with Play.
    narration.ariaLive = session.playback.playing || session.drawing.isMidStroke ? "off" : "polite";
    say(narration, ...narrate(shown));
    showHeading(session.scene);
    narration.dataset.outcome = replay?.length === step ? replay.result.outcome ?? "" : "";
    say(byId("step-count"), progress(session));
    const values = replay && puzzle.words.tallies?.(replay);
    say(byId("cell-count"), ...(values ? [{ key: "counter.cells", values }] : []));
    const isWaiting = ["busy", "slow"].includes(session.trouble?.kind ?? "busy");
    byId("stage").classList.toggle("busy", !replay && isWaiting);
  });
  mountReadMore();
}

/** A long title and note are cut to a few lines, with a button that shows the rest. */
function mountReadMore() {
  const [words, more] = [byId("heading-words"), byId("heading-more")];
  const offer = () => {
    const isOpen = more.ariaExpanded === "true";
    more.hidden = !isOpen && words.scrollHeight <= words.clientHeight + 1;
    say(more, { key: isOpen ? "heading.less" : "heading.more" });
  };
  more.onclick = () => {
    more.ariaExpanded = String(more.ariaExpanded !== "true");
    words.scrollTop = 0;
    offer();
  };
  new ResizeObserver(() => requestAnimationFrame(offer)).observe(words);
  new MutationObserver(offer).observe(words, { childList: true, subtree: true });
}

/** @param {Scene} scene */
function showHeading({ title, note }) {
  const words = [title, note].map((value) => typeof value === "string" ? value : "");
  ["scene-title", "scene-note"].forEach((id, index) => {
    if (byId(id).textContent !== words[index]) byId(id).textContent = words[index];
  });
  byId("heading").hidden = !words.some(Boolean);
  const tabTitle = words[0] ? `${words[0]} · Mazetrace` : untitled;
  if (document.title !== tabTitle) document.title = tabTitle;
}

/** @param {Session} session @returns {Phrase} */
export function progress({ shown: { replay, panes, hidden }, playback, trouble }) {
  if (!replay) {
    return { key: trouble && trouble.kind !== "busy" ? "counter.unsolved" : "counter.waiting" };
  }
  if (hidden.includes("result")) {
    return { key: "counter.stepOfSecret", values: { step: playback.step } };
  }
  const cut = panes.some((pane) => pane.replay?.result.truncated);
  return {
    key: cut ? "counter.stepOfCut" : "counter.step",
    values: { step: playback.step, steps: playback.lastStep },
  };
}
