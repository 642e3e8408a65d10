// The views that replay a scene. The full page, an embed and an exported file all have them.

/** @import { Position } from "../core/maze.js" */
/** @import { Limits } from "../core/scene.js" */
/** @import { Session } from "./session.js" */
/** @import { Programs } from "../server/solver.js" */
/** @import { Store } from "../core/store.js" */
/** @import { Tool } from "../editor/toolbar.js" */
import { isPredicting } from "../core/scene.js";
import { Spotlight } from "../board/spotlight.js";
import { mountCaption } from "../replay/caption.js";
import { mountComparison } from "../compare/table.js";
import { mountCursor } from "../board/cursor.js";
import { byId, onClick } from "../ui/dom.js";
import { mountJumps } from "../replay/jump-menu.js";
import { mountKeys } from "./keys.js";
import { mountTroubleNotices } from "../ui/notices.js";
import { mountPanel } from "../panels/panel.js";
import { mountPointer } from "../board/pointer.js";
import { mountPopups } from "../ui/popups.js";
import { mountPredict } from "../activities/predict/card.js";
import { mountPresent } from "./present.js";
import { mountPuzzleTabs } from "./topics.js";
import { Stage } from "../board/stage.js";
import { onRestyle } from "../ui/restyle.js";
import { mountTimeline } from "../replay/timeline.js";
import { mountTransport } from "../replay/transport.js";

/**
 * @param {Session} session @param {Store} store @param {Limits} limits
 * @param {Programs} programsOf @param {() => Tool} chosenTool
 * @returns {((cell: Position) => boolean)[]} Those that may take a pressed cell before the brush.
 */
export function mountPlayer(session, store, limits, programsOf, chosenTool) {
  const spotlight = new Spotlight();
  mountPuzzleTabs(session);
  const stage = new Stage(byId("board", HTMLCanvasElement), session, spotlight);
  const pickers = [mountJumps(session), mountPredict(session, stage)];
  /** @param {Position} cell */
  const pick = (cell) => pickers.some((take) => take(cell));
  // Under a question, a press is an answer and never a wall.
  const tool = () => session.scene.lesson || isPredicting(session.scene) ? "move" : chosenTool();
  mountPointer(stage, session, tool, pick);
  mountCursor(stage, session, tool, pick);
  for (const id of ["zoom-in", "view-zoom"]) onClick(id, () => stage.zoomIn());
  onClick("zoom-out", () => stage.zoomOut());
  onClick("fit", () => stage.fit());
  mountPanel(session, spotlight, store, programsOf);
  mountComparison(session, limits.panes);
  mountTransport(session);
  mountTimeline(session);
  mountCaption(session);
  mountTroubleNotices(session);
  mountPopups();
  mountKeys(store);
  mountPresent();
  keepFocus(session);
  onRestyle(() => session.refresh());
  document.body.classList.remove("loading");
  return pickers;
}

/** A button that vanishes when it is pressed hands the keyboard on. @param {Session} session */
function keepFocus(session) {
  session.watch(() =>
    queueMicrotask(() => {
      const focused = document.querySelector(":focus-visible");
      if (focused && focused.getClientRects().length === 0) byId("step").focus();
    })
  );
}
