// Words for Compare, in English.

export default {
  "compare": "Compare",
  "compare.table": "Results",
  "compare.help": "Choose a row, then change its search below.",
  "compare.uneven": "**Only some of these searches can move diagonally.**",
  "compare.add": "Add",
  "compare.remove": "Remove {name}",
  "compare.pane": "Search {number}:",
  "compare.noPath": "no path",
  "compare.failed": "failed",
  "compare.hint": "Run several searches side by side",
  "compare.partial": "Stopped at the step limit, so these figures are not final.",

  "figure.order": "Order",
  "figure.visited": "Visited",
  "figure.visited.hint": "Visits in the whole search; a cell entered again counts again",
  "figure.deadEnds": "Dead ends",
  "figure.deadEnds.hint": "Cells marked as dead ends",
  "figure.peak": "Peak",
  "figure.peak.hint": "The most that the stack or queue held",
  "figure.moves": "Moves",
  "figure.moves.hint": "The length of the path",
  "figure.cost": "Cost",
  "figure.cost.hint": "The cost of the path",
};
