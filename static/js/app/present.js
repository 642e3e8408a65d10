// Present: the whole screen, and only what the back of a room can read. present.css does the rest.

import { byId, onClick } from "../ui/dom.js";
import { restyle } from "../ui/restyle.js";

export function mountPresent() {
  const { classList } = document.documentElement;
  const presenting = () => classList.contains("presenting");

  /** @param {boolean} on */
  function present(on) {
    if (on === presenting()) return;
    classList.toggle("presenting", on);
    restyle();
    // An iPhone has no full screen, so there it only fills the window.
    const change = on
      ? document.documentElement.requestFullscreen?.()
      : document.exitFullscreen?.();
    change?.catch(() => {});
  }

  onClick("present", () => present(!presenting()));
  onClick("present-leave", () => present(false));
  onClick("present-keys", () => byId("show-keys").click());
  document.addEventListener("fullscreenchange", () => document.fullscreenElement ?? present(false));
  addEventListener("keydown", (event) => {
    if (!presenting() || event.defaultPrevented) return;
    // A clicker's "start" button sends F5.
    if (event.key === "F5") event.preventDefault();
    const closesSomething = document.querySelector("dialog[open], :popover-open");
    if (event.key === "Escape" && !closesSomething) present(false);
  });
}
