// Shows a notice in place of the page if the browser is too old for it. Old browsers must be able
// to read this file, so it uses no new syntax. static/browsers.json names the oldest that work.

(function () {
  const hasAll = "togglePopover" in HTMLElement.prototype && "CompressionStream" in self &&
    "with" in Array.prototype && "ariaLabel" in Element.prototype &&
    CSS.supports("selector(:has(a))");
  if (!hasAll) document.documentElement.className += " too-old";
  // The static site cannot load its modules from a file.
  else if (location.protocol === "file:" && document.getElementById("not-hosted")) {
    document.documentElement.className += " not-hosted";
  }
})();
