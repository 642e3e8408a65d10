// Shows a notice if the page's script cannot be loaded. Each page of the site holds this inside
// itself, because a host that refuses that script refuses our other files too.

addEventListener("error", ({ target }) => {
  if (!(target instanceof HTMLScriptElement) || location.protocol === "file:") return;
  function show() {
    const notice = document.getElementById("no-scripts");
    if (!notice) return;
    notice.hidden = false;
    notice.style.cssText =
      "visibility: visible; max-width: 34rem; margin: 12vh auto; padding: 1rem";
    document.body.replaceChildren(notice);
  }
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
  else show();
}, true);
