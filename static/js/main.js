// Starts the full page: opens a session, and mounts each view on it.

/** @import { Settings } from "./app/startup.js" */
import { Drawings } from "./editor/drawings.js";
import { writeLink } from "./share/link.js";
import { askForPrograms } from "./server/solver.js";
import { Store } from "./core/store.js";
import { mountAddress } from "./app/address.js";
import { byId, onClick } from "./ui/dom.js";
import { mountDrawingsDialog } from "./editor/drawings-dialog.js";
import { mountExport } from "./share/export-dialog.js";
import { mountImport } from "./editor/import-dialog.js";
import { mountLanguage } from "./ui/language.js";
import { mountLessons } from "./activities/lessons/list-dialog.js";
import { mountNewMazes } from "./editor/size-dialog.js";
import { mountPlayer } from "./app/views.js";
import { mountShare } from "./share/share-dialog.js";
import { openTab } from "./app/startup.js";
import { mountTheme } from "./ui/theme.js";
import { mountToolbar } from "./editor/toolbar.js";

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
