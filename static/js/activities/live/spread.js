// How the class voted: as bars, and on the stage itself.

/** @import { Locate } from "../../paint/panes.js" */
/** @import { Sheet } from "../../paint/surface.js" */
/** @import { Ballot, Vote } from "../../scenes/activity.js" */
/** @import { Poll } from "./state.js" */
import { setFont } from "../../paint/surface.js";
import { make, saying } from "../../ui/dom.js";
import { countOf, nameOf, votersIn } from "./state.js";

/** Besides the choices, this many cells get a bar. The maze shows them all. */
const MOST_CELLS = 3;
const SMALLEST_DISC = 22;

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

/**
 * Paint a disc on each spot, whose area shows its votes.
 * @param {Sheet} sheet @param {Locate} locate @param {Ballot} ballot @param {Poll} poll
 */
export function paintSpread(sheet, locate, ballot, { tallies, phase }) {
  const { context, colours, ratio } = sheet;
  const latest = tallies.at(-1) ?? [];
  const votes = new Map(tallies.flat().map(([vote]) => [String(vote), vote]));
  for (const vote of [...votes.values()].sort((a, b) => countOf(latest, a) - countOf(latest, b))) {
    const spot = ballot.spotOf(vote);
    const place = spot && locate(spot);
    if (!place) continue;
    const side = Math.max(place.side, SMALLEST_DISC * ratio);
    const share = countOf(latest, vote) / (latest[0]?.[1] ?? 1);
    const radius = side * (0.27 + 0.19 * Math.sqrt(share));
    const isRight = phase === "revealed" && ballot.judge(vote)?.right;
    context.beginPath();
    context.arc(place.x, place.y, radius, 0, 2 * Math.PI);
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
    context.fillText(words, place.x, place.y);
  }
}
