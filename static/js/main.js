// Starts the full page: opens a session, and mounts each view on it.

/** @import { Settings } from "./view/tab.js" */
import { Drawings } from "./model/drawings.js";
import { writeLink } from "./model/link.js";
import { askForPrograms } from "./model/solver.js";
import { Store } from "./model/store.js";
import { mountAddress } from "./view/address.js";
import { byId, onClick } from "./view/dom.js";
import { mountDrawingsDialog } from "./view/drawings-dialog.js";
import { mountExport } from "./view/export/dialog.js";
import { mountImport } from "./view/import-dialog.js";
import { mountLanguage } from "./view/language.js";
import { mountLessons } from "./view/lessons.js";
import { mountNewMazes } from "./view/new-mazes.js";
import { mountPlayer } from "./view/player.js";
import { mountShare } from "./view/share.js";
import { openTab } from "./view/tab.js";
import { mountTheme } from "./view/theme.js";
import { mountToolbar } from "./view/toolbar.js";

/** @type {Settings & {generators: string[], shareUrl: string | null}} */
const settings = JSON.parse(byId("settings").textContent ?? "");
const { classicMaze, generators, limits, shareUrl } = settings;
const store = new Store(() => localStorage);
const drawings = new Drawings(store, limits);

mountTheme(store);
await mountLanguage(store);
const { session, course } = await openTab(settings, drawings);
const pickers = mountPlayer(session, store, limits, askForPrograms, mountToolbar(session));
mountAddress(session, course, limits);
mountShare(session, shareUrl, limits);
mountNewMazes(session, limits, generators);
mountImport(session, limits);
mountExport(session, limits);
mountDrawingsDialog(session, drawings, limits);
pickers.push(mountLessons(session, course));
onClick("new-classic", () => session.openMaze(classicMaze));
onClick("new-worksheet", async () => {
  const { scene, replay, step } = session.shown;
  // The worksheet counts its steps as the plain search does, in moves.
  const moves = scene.algorithm === "backtrack" ? replay?.movesSoFar ?? step : 0;
  const { title, note } = session.scene;
  // Safari opens a tab only during the click itself, so the address follows later.
  const tab = open("", "_blank");
  const address = `worksheet${await writeLink({ ...scene, title, note }, moves)}`;
  (tab ?? window).location.assign(new URL(address, location.href));
});
