// The dialog that chooses a maze's shape, size and look, with a preview.

/** @import { Session } from "../../../app/session.js" */
/** @import { Maze } from "../../../core/maze.js" */
/** @import { Limits, MazeScene } from "../../../core/scene.js" */
/** @import { Phrase } from "../../../core/text.js" */
/** @import { Fill } from "../panel.js" */
/** @import { Outline } from "./outlines.js" */
import { FREE, OUTSIDE, sizeOf, WALL } from "../../../core/maze.js";
import { asProblem, Problem } from "../../../core/problem.js";
import { text } from "../../../core/text.js";
import { hasThinWalls, isPost } from "../../../core/thin-walls.js";
import { fittedLayout } from "../../../grid/geometry.js";
import { paintPlain } from "../../../grid/plain.js";
import { Surface } from "../../../paint/surface.js";
import { all, make, say, showChoice, translatePage, worded } from "../../../ui/dom.js";
import { checkbox, labelled, lookList, numberField } from "../../../ui/fields.js";
import { showDialog } from "../../../ui/popups.js";
import { drawnIn, groundFor, isShutOff, withDrawn } from "./ground.js";
import { OUTLINES } from "./outlines.js";
import { outlineOfLetters, outlineOfPicture, roomsOfName } from "./tracing.js";

/** @typedef {{shape: string, words: string, picture?: Outline}} Choice */

const SHAPES = [...Object.keys(OUTLINES), "letters", "picture"];
const MOST_LETTERS = 30;
const PREVIEW_MARGIN = 10;

/**
 * Returns what the scene says about its shape, or else the shape that its maze has.
 * @param {MazeScene} scene @returns {Choice}
 */
function choiceIn({ shape, shape_words: words, maze: { plan } }) {
  const own = { words: typeof words === "string" ? words : "" };
  if (shape !== "picture" && SHAPES.includes(String(shape))) {
    return { ...own, shape: String(shape) };
  }
  if (!plan?.some((row) => row.includes(OUTSIDE))) return { ...own, shape: "rectangle" };
  const [rows, cols] = [plan.length >> 1, plan[0].length >> 1];
  /** @type {Outline["covers"]} */
  const covers = (y, x) =>
    plan[2 * Math.floor(y * rows) + 1]?.[2 * Math.floor(x * cols) + 1] !== OUTSIDE;
  return { ...own, shape: "picture", picture: { covers, aspect: cols / rows, height: rows } };
}

/** @param {Session} session @param {boolean} isNew @param {Fill} fill @param {Limits} limits */
export function askForShape({ drawing }, isNew, fill, limits) {
  const { scene, id } = drawing;
  const isOwn = !isNew && id !== null;
  /** @type {Choice} */
  const choice = isOwn ? choiceIn(scene) : { shape: "rectangle", words: "" };
  const firstWords = choice.words;

  const words = make("input", {
    value: choice.words,
    maxLength: MOST_LETTERS,
    autocomplete: "off",
  });
  const wordsLabel = labelled("shape.name", words);
  const { rows, cols } = sizeOf(scene.maze);
  const [down, across] = [rows, cols].map((cells) => numberField(Math.max(2, cells >> 1), 2));
  const look = Object.assign(lookList(), {
    value: isOwn && !hasThinWalls(scene) ? "blocks" : "thin",
  });
  const fills = checkbox("shape.fill", isOwn && hasGeneratedWalls(scene.maze));
  const keeps = checkbox("shape.keep", isOwn && drawnIn(scene.maze).length > 0);
  keeps.label.hidden = !keeps.input.checked;
  const file = make("input", {
    type: "file",
    accept: ".png,.jpg,.jpeg,.gif,.webp,.bmp",
    hidden: true,
  });
  const shapes = SHAPES.map((value) =>
    worded("button", `shape.${value}`, {
      value,
      onclick: () => value === "picture" ? file.click() : choose(value),
    })
  );
  const status = make("p", { role: "status" });
  const canvas = make("canvas", { role: "img", ariaLabel: text("import.preview") });
  const confirm = worded("button", "shape.confirm", { className: "primary", onclick: accept });

  /** Until the user gives a size, each shape has its own. A drawing keeps the size that it has. */
  let hasSize = keeps.input.checked;
  /** @type {Maze | null} */
  let ground = null;
  const preview = new Surface(canvas, (sheet) => {
    if (!ground) return;
    const size = { ...sizeOf(ground), thin: look.value === "thin" };
    paintPlain(sheet, fittedLayout(size, sheet, PREVIEW_MARGIN), ground);
  });

  /** @param {string} shape */
  function choose(shape) {
    choice.shape = shape;
    if (shape !== "rectangle") fills.input.checked = true;
    update(!hasSize);
    // A name is optional, and on a phone the keyboard would cover the preview.
    if (shape === "letters" || matchMedia("(pointer: fine)").matches) words.focus();
  }

  /** @param {boolean} [suggestsSize] */
  function update(suggestsSize = false) {
    const isLetters = choice.shape === "letters";
    choice.words = words.value.trim();
    showChoice(shapes, (_, index) => SHAPES[index] === choice.shape);
    all("span", wordsLabel)[0].replaceWith(
      worded("span", isLetters ? "shape.words" : "shape.name"),
    );
    // Letters and pictures are never stretched.
    across.disabled = !(choice.shape in OUTLINES);
    attempt(() => {
      if (isLetters && !choice.words) throw new Problem("shape.typeLetters");
      const outline = isLetters
        ? outlineOfLetters(choice.words)
        : OUTLINES[choice.shape] ?? choice.picture;
      if (suggestsSize) down.valueAsNumber = outline.height;
      if (suggestsSize || across.disabled) {
        across.valueAsNumber = Math.max(2, Math.round(down.valueAsNumber * outline.aspect) || 2);
      }
      const size = { rows: down.valueAsNumber, cols: across.valueAsNumber };
      const name = choice.words && !isLetters ? roomsOfName(choice.words) : null;
      const isThin = look.value === "thin";
      const { maze, bridges } = groundFor({ outline, size, name, isThin }, limits);
      ground = keeps.input.checked ? withDrawn(maze, scene.maze, isThin) : maze;
      const made = { rows: maze.grid.length >> 1, cols: maze.grid[0].length >> 1 };
      return [
        made.rows + made.cols > size.rows + size.cols && { key: "shape.grown", values: made },
        bridges > 0 && { key: "shape.bridged", values: { count: bridges } },
        keeps.input.checked && isShutOff(ground) && { key: "shape.shutOff" },
      ].filter((phrase) => phrase !== false);
    });
  }

  /** @param {() => Phrase[]} makeGround It gives notes on what it made. */
  function attempt(makeGround) {
    try {
      say(status, ...makeGround());
    } catch (error) {
      ground = null;
      say(status, asProblem(error));
    }
    confirm.disabled = !ground;
    preview.repaint();
  }

  async function accept() {
    if (!ground || confirm.disabled) return;
    const isThin = look.value === "thin";
    confirm.disabled = true;
    say(status, { key: "size.working" });
    try {
      const maze = fills.input.checked ? await fill(ground, isThin) : ground;
      if (!dialog.open) return;
      const shape = choice.shape === "rectangle" ? undefined : choice.shape;
      const fields = {
        look: isThin ? "thin" : undefined,
        shape,
        shape_words: choice.words || undefined,
      };
      if (keeps.input.checked) drawing.edit(maze, fields);
      else {
        // The title follows the name, until the user gives it another.
        const hasOwnTitle = isOwn && scene.title && (scene.title !== firstWords || !choice.words);
        const title = hasOwnTitle ? scene.title : choice.words || undefined;
        drawing.openMaze(maze, { ...fields, title, note: isOwn ? scene.note : undefined });
        drawing.keep();
      }
      dialog.close();
    } catch (error) {
      say(status, asProblem(error));
      confirm.disabled = false;
    }
  }

  file.onchange = async () => {
    const [picture] = file.files ?? [];
    if (!picture) return;
    try {
      const limit = limits.body_bytes;
      if (picture.size > limit) throw new Problem("problem.fileSize", { limit });
      choice.picture = await outlineOfPicture(picture);
      choose("picture");
    } catch (error) {
      say(status, asProblem(error));
    }
    file.value = "";
  };
  words.oninput = () => update(!hasSize && choice.shape === "letters");
  down.oninput = across.oninput = () => {
    hasSize = true;
    update();
  };
  look.onchange = keeps.input.onchange = () => update();
  for (const field of [words, down, across]) {
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // Else the same press would click the button that gets the focus back.
      event.preventDefault();
      accept();
    };
  }

  const fields = make(
    "div",
    {},
    make("div", { className: "row shapes" }, ...shapes, file),
    wordsLabel,
    make(
      "div",
      { className: "row" },
      labelled("shape.down", down),
      labelled("shape.across", across),
      labelled("look", look),
    ),
    make("div", {}, fills.label, keeps.label),
  );
  const dialog = showDialog(
    "shape",
    make("div", { className: "designer" }, fields, make("div", {}, canvas, status)),
  );
  all(".actions", dialog)[0].append(confirm);
  translatePage();
  update(!isOwn);
}

/** @param {Maze} maze */
function hasGeneratedWalls({ grid, plan }) {
  return grid.some((line, row) =>
    [...line].some((character, col) =>
      character === WALL && plan?.[row][col] === FREE && !isPost([row, col])
    )
  );
}
