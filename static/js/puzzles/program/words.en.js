// Words for a student's own program, in English.

export default {
  "verbatim": "{words}",
  "verdict.right": "✓ {name} is right",
  "verdict.wrong": "✗ {name} is not right yet",
  "verdict.maps": "The last map",
  "verdict.go": "Go there",

  "notice.watchOver": "The command has stopped, so saving the file no longer updates this page.",
  "notice.watchRunning": "The file was saved, and is running again…",
  "output": "Output",
  "output.empty": "What the program prints will appear here.",
  "outcome.watched": "There is nothing to replay.",

  "event.enter.first": "Call **{value}**.",
  "event.enter": "Line {site} calls **{value}**.",
  "event.give": "Line {line}: {call} returns **{value}**.",
  "event.raise": "Line {line}: {call} ends with an **exception**.",
  "event.line": "Run **line {line}** of {call}.",
  "event.read": "Line {line} reads **{place}**: it is {value}.",
  "event.write": "Line {line} sets **{place}** to **{value}**.",
  "event.print": "Line {line} prints **{words}**",
  "event.stop": "**It stops at line {line}.**",
  "event.returnedCell": "**{cell}** is on the path that it returned.",
  "event.sameMap": "Map {site} shows nothing new.",
  "printed:event.write": "In map {site}, **{cell}** is now **{value}**.",

  "printed:counter.cells": "{writes} {writes:change|changes}",
  "program:counter.cells": "{calls} {calls:call|calls} · {writes} {writes:write|writes}",
  "printed:panel.below": "Output",
  "printed:timeline.depth": "changes",
  "program:narration.ready": "Press **Step** or **Play** to follow the program from **{start}**.",

  "program:answer.true": "→ {value}",
  "program:answer.false": "→ {value}",
  "program:answer.nothing": "→ {value}",
  "program:stack.empty": "No call is open.",
  "program:stack.frame":
    "{name} is call {level}, counted from the bottom. Click to go to its start.",

  "program:legend.visited": "looked at",
  "program:legend.farVisited": "other value",
  "program:detail.moves": "Calls",
  "program:detail.calls": "Every line",
  "program:detail.moves.hint": "Each call, and each read or write of the grid",
  "program:detail.calls.hint": "Also each line that runs",
};
