import { all, make, say } from "./dom.js";

/** @param {string} text @returns {Promise<boolean>} Whether the browser copied it. */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain http there is no navigator.clipboard, but a selection can still be copied.
    const focused = document.activeElement;
    const field = make("textarea", { className: "unseen", readOnly: true, value: text });
    // Behind an open dialog, nothing can be selected.
    all("body, dialog[open]").at(-1)?.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}

/**
 * Copy what a field holds, and say how it went.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @param {HTMLElement} status
 * @param {string} copiedKey
 */
export async function copyField(field, status, copiedKey) {
  const copied = await copyText(field.value);
  if (!copied) field.select();
  say(status, { key: copied ? copiedKey : "copy.byHand" });
}
