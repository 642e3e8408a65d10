// What the Code tab shows for a Java program, which it cannot run.

import { copyText } from "../../../ui/clipboard.js";
import { byId, make, say, worded } from "../../../ui/dom.js";
import { download } from "../../../ui/download.js";
import { javaIn } from "./detect.js";

export class JavaNote {
  #source = "";
  #command = make("code");
  #status = make("span", { role: "status" });
  #save = make("button", { className: "primary small" });

  constructor() {
    this.#save.onclick = () => download(new Blob([this.#source]), javaIn(this.#source)?.file ?? "");
    const copy = worded("button", "java.copy", { className: "small" });
    copy.onclick = async () => {
      const isCopied = await copyText(this.#command.textContent ?? "");
      say(this.#status, { key: isCopied ? "java.copied" : "copy.refused" });
    };
    const maze = worded("button", "java.maze", {
      className: "small",
      onclick: () => this.#openMaze(),
    });
    this.element = make(
      "div",
      { id: "java-note", hidden: true },
      worded("p", "java.note"),
      this.#command,
      worded("p", "java.watch", { className: "help" }),
      make("div", { className: "row" }, this.#save, copy, maze, this.#status),
    );
  }

  /** @param {string} source @returns {boolean} Whether it is Java. */
  show(source) {
    if (source === this.#source) return !this.element.hidden;
    const java = javaIn(this.#source = source);
    this.element.hidden = !java;
    this.#command.textContent = java?.command ?? "";
    say(this.#save, { key: "java.save", values: { file: java?.file ?? "" } });
    say(this.#status);
    return Boolean(java);
  }

  focus() {
    this.#save.focus();
  }

  #openMaze() {
    byId("new-import").click();
    const pasted = byId("import-text", HTMLTextAreaElement);
    pasted.value = this.#source;
    pasted.dispatchEvent(new Event("input"));
  }
}
