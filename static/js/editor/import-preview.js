// The picture of a maze that is about to be opened, with its start and goal free to be moved.

/** @import { Maze, Position } from "../core/maze.js" */
/** @import { Stroke } from "./stroke.js" */
import { Camera } from "../paint/camera.js";
import { contains, sizeOf, withMarkers } from "../core/maze.js";
import { sceneOf } from "../core/scene.js";
import { beginStroke } from "./stroke.js";
import { text } from "../core/text.js";
import { byId, say } from "../ui/dom.js";
import { Layout } from "../paint/layout.js";
import { panesOnShow } from "../replay/panes.js";
import { Surface } from "../paint/surface.js";

const MARGIN = 8;

export class ImportPreview {
  /** @type {Maze | null} */
  maze = null;
  #camera = new Camera();
  #fields = ["import-start", "import-goal"].map((id) => byId(id, HTMLInputElement));
  #surface;

  constructor() {
    const canvas = byId("import-canvas", HTMLCanvasElement);
    this.#surface = new Surface(canvas, (sheet) => {
      if (!this.maze) return;
      const [width, height] = [canvas.clientWidth - 2 * MARGIN, canvas.clientHeight - 2 * MARGIN];
      const size = sizeOf(this.maze);
      this.#camera.frame(size, { left: MARGIN, top: MARGIN, width, height }, sheet.ratio);
      canvas.dataset.camera = `${this.#camera.x} ${this.#camera.y} ${this.#camera.scale}`;
      const [pane] = panesOnShow(sceneOf(this.maze), [], { replays: [], step: 0, hidden: [] });
      pane.puzzle.paint(sheet, new Layout(this.#camera, size, sheet), pane, null);
    });

    /** @type {Stroke | null} */
    let drag = null;
    canvas.onpointerdown = ({ offsetX, offsetY, pointerId }) => {
      const cell = this.#camera.cellAt(offsetX, offsetY);
      if (!this.maze || !contains(sizeOf(this.maze), cell)) return;
      canvas.setPointerCapture(pointerId);
      const brush = byId("import-moves-goal", HTMLInputElement).checked ? "goal" : "start";
      drag = beginStroke(this.maze, brush, cell);
      this.show(drag(cell, false));
    };
    canvas.onpointermove = ({ offsetX, offsetY }) => {
      if (drag) this.show(drag(this.#camera.cellAt(offsetX, offsetY), false));
    };
    canvas.onpointerup = canvas.onpointercancel = () => drag = null;
    this.#fields.forEach((field, index) => field.onchange = () => this.#typed(field, index === 1));
  }

  /** @param {Maze | null} maze */
  show(maze) {
    this.maze = maze;
    byId("import-preview").hidden = !maze;
    if (!maze) return;
    const { rows, cols } = sizeOf(maze);
    say(byId("import-size"), {
      key: "import.size",
      values: { rows, cols, goals: maze.goals.length },
    });
    [maze.start, maze.goals.at(-1)].forEach((cell, index) =>
      this.#fields[index].value = cell?.join(", ") ?? ""
    );
    for (const field of this.#fields) field.setCustomValidity("");
    this.#surface.repaint();
  }

  /** @param {HTMLInputElement} field @param {boolean} isGoal */
  #typed(field, isGoal) {
    const { maze } = this;
    const cell = /** @type {Position} */ (field.value.match(/-?\d+/g)?.map(Number) ?? []);
    if (maze && cell.length === 2 && contains(sizeOf(maze), cell)) {
      return this.show(
        isGoal
          ? withMarkers(maze, maze.start, maze.goals.with(-1, cell))
          : withMarkers(maze, cell, maze.goals),
      );
    }
    field.setCustomValidity(text("import.badCell"));
    field.reportValidity();
  }
}
