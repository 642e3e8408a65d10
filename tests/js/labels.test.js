import { linesIn } from "../../static/js/puzzles/program/tree/labels.js";
import { withoutClass } from "../../static/js/puzzles/program/value-words.js";
import { equal, seeded } from "./support.js";

const room = (width, lines) => ({ width, lines, widthOf: (words) => words.length });
const HANOI = ["move(0, left, right)", "0, left, right", "0, left, right", "0, left, right"];
const INSERT = ["insert(Node(5), 7)", "insert(5, 7)", "inse…(5, 7)", "insert"];

Deno.test("a label takes more lines before it loses an argument", () => {
  equal(linesIn(HANOI, "", room(20, 3)), ["move(0, left, right)"]);
  equal(linesIn(HANOI, "→ 1", room(14, 3)), ["0, left, right", "→ 1"]);
  equal(linesIn(HANOI, "→ 1", room(18, 1)), ["0, left, right → 1"]);
  equal(linesIn(HANOI, "", room(8, 2)), ["0, left,", "right"]);
  equal(linesIn(INSERT, "→ Node(5)", room(6, 2)), ["insert", "(5, 7)"]);
});

Deno.test("a label is cut only if what is left still says something", () => {
  equal(linesIn(HANOI, "", room(8, 1)), ["0, left…"]);
  equal(linesIn(INSERT, "", room(6, 1)), ["insert"]);
  equal(linesIn(INSERT, "", room(4, 3)), []);
});

Deno.test("the lines always fit, and a number is never split or cut without a mark", () => {
  const random = seeded(3);
  for (let round = 0; round < 500; round++) {
    const numbers = Array.from({ length: 1 + random(4) }, () => String(random(10 ** random(7))));
    const values = numbers.join(", ");
    const given = room(2 + random(20), 1 + random(3));
    const lines = linesIn([`f(${values})`, values, values, values], "", given);
    equal(lines.length <= given.lines && lines.every((line) => line.length <= given.width), true);
    const isWhole = lines.length > 0 && !lines[0].endsWith("…");
    if (isWhole) equal(lines.join(" ").match(/\d+/g), numbers);
  }
});

Deno.test("an object with no room for its class still looks like no other value", () => {
  equal(["Node(5)", "Point(1, 2)", "节点(5)"].map(withoutClass), ["‹5›", "‹1, 2›", "‹5›"]);
  const others = ["5", "(1, 2)", "'sin(x)'", '"f(a)"', "['g(x)']", "set()"];
  equal(others.map(withoutClass), others);
});
