// What the page says about a recursive search, in English. ../en.js describes the notation.

export default {
  "algorithm.backtrack": "Backtracking: first path",
  "algorithm.all-paths": "Backtracking: every path",
  "way.D": "down",
  "way.R": "right",
  "way.L": "left",
  "way.U": "up",

  "narration.ready":
    "The search starts at **{start}**. Press **Step** or **Play**, or draw a wall.",
  "narration.waiting": "Waiting for the search…",
  "counter.cells": "{visited} visited · {deadEnds} {deadEnds:dead end|dead ends}",

  // ".first" is for the first call, which has no caller. ".brief" comes before a "return.".
  "event.visit.first": "Start at **{cell}**: it is open, so mark it 2.",
  "event.visit": "Go {way} to **{cell}**: it is open, so mark it 2.",
  "event.visitUnmarked.first": "Start at **{cell}**, and leave it 0.",
  "event.visitUnmarked": "Go {way} to **{cell}**: it is 0, so it looks new. Leave it 0.",
  "event.deadEnd.first": "Even the start, **{cell}**, has no way left: mark it 3.",
  "event.deadEnd.brief": "No way is left: mark it 3.",
  "event.deadEnd": "**{cell}** has no way left: mark it 3 and return **False** to {caller}.",
  "event.hitWall": "Try {way}: it is a wall.",
  "event.hitEdge": "Try {way}: it is over the edge.",
  "event.hitPath": "Try {way}: it is already on the path.",
  "event.hitDeadEnd": "Try {way}: it is a known dead end.",
  "event.goalSeen": "Try {way}: the goal is already 2, so the call never looks at its cell.",
  "event.returnTrue.first": "The first call, **{cell}**, returns **True**.",
  "event.returnTrue.brief": "Its call came back True, so it tries nothing more.",
  "event.unknown": "The search goes on.",
  "return.true": "**{cell}** returns **True**; {then}.",
  "return.false": "**{cell}** returns **False**; {then}.",
  "return.bounce": "**{cell}** returns **False**; {then}.",
  "return.nothing": "**{cell}** returns; {then}.",
  "caller.next": "{caller} goes on and tries {way}",
  "caller.none": "{caller} has no direction left",
  "caller.true": "{caller} will pass that on",
  "caller.ignores": "{caller} ignores that",
  "answer.true": "→ True",
  "answer.false": "→ False",
  "answer.bounce": "→ False",
  "answer.nothing": "returns",
  "answer.solution": "solution",

  "outcome.found": "**Path found:** the goal is reached in {moves} {moves:move|moves}.",
  "outcome.no-path": "**No path:** walls cut the goal off.",
  "outcome.cost": "It costs {cost}.",
  "outcome.cut": "The replay stops here, at its limit of {steps} steps; the search went on.",
  "harm.no-mark.arrives": "**{cell}** is the goal, but it is never marked, so no call notices.",
  "harm.no-base-case.arrives": "**{cell}** is the goal, but nothing checks for that. Mark it 2.",
  "harm.no-base-case.leaves": "The goal, **{cell}**, ends like any other cell: 3, and **False**.",
  "harm.ignore-result.arrives":
    "**{cell}** is the goal: mark it 2. Its next call will return True.",
  "harm.ignore-result.leaves": "All four calls from **{cell}** returned **True**, and it ignored " +
    "them: it marks the goal 3 and returns **False**.",
  "outcome.no-mark": "**It never ends.** With no marks, {cell} and {previous} always look new, " +
    "and call each other until the stack overflows: here at {visited} calls deep.",
  "outcome.no-base-case": "**It walked over the goal.** With no base case nothing returns True, " +
    "so every cell it entered became a dead end, although a path exists.",
  "outcome.ignore-result":
    "**It found the goal and forgot.** Calls returned True, but the caller " +
    "ignored them, so each cell it entered became a dead end.",
  "outcome.mistake-hidden":
    "**The mistake does not show here**, because the search is walled in. " +
    "Open a way to the goal to see what goes wrong.",

  "event.solution":
    "**{cell}** is the goal: this is **path {number}**, of {moves} {moves:move|moves}.",
  "event.unmark.first": "The start, **{cell}**, has no way left.",
  "event.unmark.brief": "This cell is done: set it back to 0.",
  "event.unmark": "**{cell}** is done: set it back to 0 for other paths, and return to {caller}.",
  "outcome.all-found": "**{solutions} {solutions:path|paths} in all.** " +
    "The shortest takes {moves} {moves:move|moves}.",
  "outcome.partial": "**This count is partial.** The search stopped at its limit of {limit}, " +
    "with {solutions} {solutions:path|paths} found. There may be far more.",
  "limit.steps": "{steps} steps",
  "limit.moves": "{steps} steps as Moves counts them",
  "solutions.total": "{total} in all",
  "solutions.partial": "**Partial count:** {total} before the step limit",
  "solutions.cut": "{total} in all; the replay is cut after {replayed} of them",
  "solutions.tile": "{moves} {moves:move|moves}",
  "solutions.hint": "Go to solution {number}",
  "all-paths:return.bounce": "**{cell}** returns; {then}.",
  "all-paths:answer.bounce": "returns",
  "all-paths:counter.cells": "{visited} visited · {solutions} {solutions:path|paths}",

  "event.beginRow": "A new call looks for a square in **row {row}**, from the left.",
  "event.attacked": "Try **{cell}**: the queen on **{attacker}** attacks it {line}.",
  "attack.column": "down its column",
  "attack.diagonal": "along a diagonal",
  "event.place": "Try **{cell}**: nothing attacks it, so **place a queen**.",
  "event.remove": "Back in row {row}: **remove the queen** from **{cell}** and go on.",
  "event.fullBoard": "Every row has a queen: this is **solution {number}**.",
  "event.fullBoard.true": "Every row has a queen: this is a **solution**, so return **True**.",
  "event.rowFails": "**Row {row}** has no square left: return **False** to row {above}.",
  "event.rowFails.first": "Even **row 0** has no square left.",
  "event.rowDone": "**Row {row}** has no square left: return to row {above}.",
  "event.rowDone.first": "**Row 0** has no square left.",
  "queens:event.returnTrue": "**Row {row}** keeps its queen and returns **True** to row {above}.",
  "queens:event.returnTrue.first": "**Row 0** returns **True**.",
  "queens:narration.ready": "Place **{start} {start:queen|queens}** so that no two share a row, " +
    "column or diagonal. Press **Step** or **Play**.",
  "queens:counter.cells": "{tried} tried · {placed} placed",
  "queens:solutions.tile": "No. {number}",
  "queens:outcome.found": "**Solved:** columns {columns}, after {tried} {tried:square|squares} " +
    "tried and {placements} {placements:placement|placements}.",
  "queens:outcome.all-found": "**{solutions} {solutions:solution|solutions} in all**, after " +
    "{tried} {tried:square|squares} tried and {placements} {placements:placement|placements}.",
  "outcome.no-solution": "**No solution** exists on this board.",
};
