// Words for the replay of a person's walk, in English.

export default {
  "algorithm.attempt": "A person's walk",
  "attempt:guarantee.none": "A person chose these moves.",
  "attempt:narration.ready":
    "Someone made **{moves} {moves:move|moves} in {time}** here. Press **Play** to watch.",
  "attempt:event.visit": "Walk to **{cell}**.",
  "attempt:event.deadEnd": "Go back from **{cell}**: it is a dead end.",
  "attempt:outcome.found": "**The goal is reached:** {moves} {moves:move|moves} in {time}.",
  "outcome.gave-up": "**The walk ends before the goal:** {moves} {moves:move|moves} in {time}.",
  "outcome.blocked": "**The walk meets a wall.** The maze has changed since it was walked.",
  "attempt:timeline.depth": "length of the trail",
  "attempt:counter.cells": "{visited} visited · {deadEnds} {deadEnds:dead end|dead ends}",
  "attempt:legend.deadEnd": "dead end",
  "attempt:legend.open": "open",
  "attempt:panel.below": "Algorithm",
};
