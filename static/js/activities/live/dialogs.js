// The teacher's dialogs: how to join, and how to end.

/** @import { Teacher } from "./teacher.js" */
import { send } from "../../server/requests.js";
import { reachOf } from "../../share/reach.js";
import { all, make, say, worded } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { setNotice } from "../../ui/notices.js";
import { showDialog } from "../../ui/popups.js";
import { summaryOf } from "./summary.js";

/** @param {string} url */
export function showInvitation(url) {
  const qr = make("img", { src: `api/qr?${new URLSearchParams({ url })}`, alt: "" });
  const link = make("a", { href: url, target: "_blank" }, url.replace(/^http:\/\//, ""));
  const warning = make("div", { className: "notice" }, worded("p", "live.onlyHere"));
  warning.hidden = reachOf(url) !== "computer";
  const dialog = showDialog("live-join", warning, qr, link);
  all(".actions", dialog)[0].prepend(make("p", { id: "live-invited", role: "status" }));
  dialog.dataset.openedBy = "show-qr";
  onClicker(dialog, () => dialog.close());
}

/** @param {HTMLDialogElement} dialog @param {() => void} forward */
export function onClicker(dialog, forward) {
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "PageDown") return;
    event.preventDefault();
    if (!event.repeat) forward();
  });
}

/** @param {Teacher} teacher @returns {Promise<boolean>} */
export async function saveSummary(teacher) {
  const tallies = await teacher.countAll();
  const rows = tallies && summaryOf(teacher.kept.log, tallies);
  const file = rows &&
    await send("api/csv", { rows }).then((reply) => reply.blob()).catch(() => null);
  setNotice("live", file ? null : { message: { key: "notice.noServer" } });
  if (!file) return false;
  download(file, `class-${teacher.kept.code}.csv`);
  return true;
}

/** @param {Teacher} teacher */
export function showEnding(teacher) {
  const status = make("p", { role: "status" });
  const save = worded("button", "live.save", { hidden: teacher.kept.log.length === 0 });
  save.onclick = async () =>
    say(status, { key: await saveSummary(teacher) ? "live.saved" : "notice.noServer" });
  const end = worded("button", "live.endNow", { className: "primary" });
  end.onclick = async () =>
    await teacher.end() ? dialog.close() : say(status, { key: "notice.noServer" });
  const dialog = showDialog("live-end", worded("p", "live.endHelp"), status);
  dialog.classList.remove("wide");
  all(".actions", dialog)[0].append(save, end);
}
