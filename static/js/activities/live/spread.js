// How the class voted: as bars, and on the maze itself.

/** @import { Layout } from "../../paint/layout.js" */
/** @import { Sheet } from "../../paint/surface.js" */
/** @import { Ballot, Vote } from "../activity.js" */
/** @import { Poll } from "./state.js" */
import { contains } from "../../core/maze.js";
import { paintRing, SMALLEST_MARKER } from "../../paint/shapes.js";
import { setFont } from "../../paint/surface.js";
import { make, saying } from "../../ui/dom.js";
import { countOf, nameOf, votersIn } from "./state.js";

/** Besides the choices, this many cells get a bar. The maze shows them all. */
const MOST_CELLS = 3;

/** @param {Ballot} ballot @param {Poll} poll @returns {HTMLElement[]} */
export function barsOf(ballot, { tallies, phase }) {
  const cells = (tallies.at(-1) ?? []).map(([vote]) => vote).filter(Array.isArray);
  /** @type {Vote[]} */
  const votes = tallies.length > 0 ? [...cells.slice(0, MOST_CELLS), ...ballot.choices.keys()] : [];
  return votes.map((vote) => {
    const bars = tallies.map((tally) => {
      const bar = make("i");
      bar.style.width = `${100 * countOf(tally, vote) / Math.max(1, votersIn(tally))}%`;
      return bar;
    });
    const isRight = phase === "revealed" && ballot.judge(vote)?.right;
    return make(
      "li",
      { className: isRight ? "right" : "" },
      saying(make("span"), nameOf(ballot, vote)),
      make("span", { className: "bars" }, ...bars),
      make("b", {}, tallies.map((tally) => countOf(tally, vote)).join(" → ")),
    );
  });
}

/** A disc on each cell, whose area shows its votes. @param {Sheet} sheet @param {Layout} layout @param {Ballot} ballot @param {Poll} poll */
export function paintSpread(sheet, layout, ballot, { tallies, phase }) {
  const { context, colours, ratio } = sheet;
  const latest = tallies.at(-1) ?? [];
  const votes = new Map(tallies.flat().map(([vote]) => [String(vote), vote]));
  const side = Math.max(layout.side, SMALLEST_MARKER * ratio);
  for (const vote of [...votes.values()].sort((a, b) => countOf(latest, a) - countOf(latest, b))) {
    const cell = ballot.cellOf(vote);
    if (!cell || !contains(layout.size, cell)) continue;
    const share = countOf(latest, vote) / (latest[0]?.[1] ?? 1);
    const radius = side * (0.27 + 0.19 * Math.sqrt(share));
    const isRight = phase === "revealed" && ballot.judge(vote)?.right;
    context.beginPath();
    context.arc(...layout.centre(cell), radius, 0, 2 * Math.PI);
    Object.assign(context, {
      fillStyle: isRight ? colours.goal : colours.lit,
      strokeStyle: colours.open,
    });
    context.lineWidth = 2 * ratio;
    context.fill();
    context.stroke();
    const words = tallies.map((tally) => countOf(tally, vote)).join("→");
    setFont(sheet, Math.min(1.2, 2.4 / words.length) * radius, true);
    Object.assign(context, {
      fillStyle: colours.open,
      textAlign: "center",
      textBaseline: "middle",
    });
    context.fillText(words, ...layout.centre(cell));
  }
}

/** @param {Sheet} sheet @param {Layout} layout @param {Ballot} ballot @param {Vote} vote @param {"lit" | "goal"} colour */
export function ringVote(sheet, layout, ballot, vote, colour) {
  const cell = ballot.cellOf(vote);
  if (!cell || !contains(layout.size, cell)) return;
  paintRing(sheet, layout, cell, sheet.colours[colour]);
}
