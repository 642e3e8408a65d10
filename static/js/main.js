// Starts the page: finds the scene to open, then mounts each view on one session.

/** @import { Maze } from "./model/maze.js" */
/** @import { Limits } from "./model/scene.js" */
import { Drawings } from "./model/drawings.js";
import { Editor } from "./model/editor.js";
import { sceneOf } from "./model/scene.js";
import { Session } from "./model/session.js";
import { askServer } from "./model/solver.js";
import { Store } from "./model/store.js";
import { loadTab, saveTab } from "./model/tab.js";
import { linkedScene, mountAddress, openLinked } from "./view/address.js";
import { mountCaption } from "./view/caption.js";
import { byId, onClick, translatePage } from "./view/dom.js";
import { mountDrawingsDialog } from "./view/drawings-dialog.js";
import { mountKeys } from "./view/keys.js";
import { mountTroubleNotices } from "./view/notices.js";
import { mountPointer } from "./view/pointer.js";
import { mountPopups } from "./view/popups.js";
import { mountShare } from "./view/share.js";
import { mountSizeDialog } from "./view/size-dialog.js";
import { Stage } from "./view/stage.js";
import { mountTheme } from "./view/theme.js";
import { mountTimeline } from "./view/timeline.js";
import { mountToolbar } from "./view/toolbar.js";
import { mountTransport } from "./view/transport.js";

/** @type {{classicMaze: Maze, limits: Limits, shareUrl: string | null}} */
const { classicMaze, limits, shareUrl } = JSON.parse(byId("settings").textContent ?? "");
const browserStore = new Store(() => localStorage);
const tabStore = new Store(() => sessionStorage);
const drawings = new Drawings(browserStore, limits);

mountTheme(browserStore);
const session = await openSession();
const stage = new Stage(byId("maze", HTMLCanvasElement), session);
translatePage();
mountPointer(stage, session, mountToolbar(session, stage));
mountTransport(session);
mountTimeline(session);
mountCaption(session);
mountTroubleNotices(session);
mountAddress(session, drawings, limits);
mountShare(session, shareUrl);
mountSizeDialog(session, limits);
mountDrawingsDialog(session, drawings);
mountPopups();
mountKeys();
onClick("new-classic", () => session.open(sceneOf(classicMaze)));
// A phone may discard a hidden tab without another word, so this does not wait for pagehide.
document.addEventListener("visibilitychange", rememberTab);
addEventListener("pagehide", rememberTab);
document.body.classList.remove("loading");

/** After a reload, the tab as it was. Else the link, over the latest drawing or the classic maze. */
async function openSession() {
  const reloaded = loadTab(tabStore, location.hash, limits);
  const linked = reloaded ? null : await linkedScene(limits);
  const scene = reloaded?.scene ?? drawings.list()[0]?.scene ?? linked?.scene ??
    sceneOf(classicMaze);
  const editor = new Editor(scene, drawings, reloaded?.history);
  const session = new Session(editor, reloaded?.step ?? 0, askServer);
  if (linked) openLinked(session, drawings, linked);
  return session;
}

function rememberTab() {
  session.endStroke();
  const { scene, history } = session.editor;
  saveTab(tabStore, location.hash, { scene, history, step: session.player.step });
}
