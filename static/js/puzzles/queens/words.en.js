// Words for queens, in English.

export default {
  "event.beginRow": "A new call looks for a square in **row {row}**, from the left.",
  "event.attacked": "Try **{cell}**: the queen on **{attacker}** attacks it {line}.",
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

  "attack.column": "down its column",
  "attack.diagonal": "along a diagonal",
  "queens:narration.ready":
    "Place **{start} {start:queen|queens}** so that no two share a row, column or diagonal. " +
    "Press **Step** or **Play**.",
  "queens:counter.cells": "{tried} tried · {placed} placed",
  "queens:solutions.tile": "No. {number}",

  "queens:outcome.found":
    "**Solved:** columns {columns}, after {tried} {tried:square|squares} tried and " +
    "{placements} {placements:placement|placements}.",
  "queens:outcome.all-found":
    "**{solutions} {solutions:solution|solutions} in all**, after {tried} " +
    "{tried:square|squares} tried and {placements} {placements:placement|placements}.",
  "outcome.no-solution": "**No solution** exists on this board.",
  "queens:share.title": "Share this board",
  "ask.square": "**Choose the square** for the next queen in **row {row}**, or Nowhere.",
  "ask.row": "The call for **row {row}** is about to return. **Choose the row that resumes.**",

  "why.square": "{truth}",
  "why.square.safe": "The first safe square not yet tried is **{answer}**.",
  "why.square.none": "Row {row} has no safe square left.",
  "why.square.otherRow": "This call fills only row {row}. {truth}",
  "why.square.tried": "This call has already tried {cell}. {truth}",
  "why.square.later": "Columns are tried from the left. {truth}",
  "why.square.attacked": "The queen on {attacker} attacks {cell}. {truth}",
  "why.row": "Row {row} was called by **row {above}**, which now takes its queen back.",

  "queens:cursor.help": "Arrows move, Esc leaves.",
  "cell.queen": "queen",
  "cell.empty": "empty",
  "queens:canvas": "Chessboard",
  "legend.queen": "queen",
  "legend.tried": "tried",
  "legend.attack": "attack",

  "queens:panel.below": "Code, call stack and solutions",
  "queens.count": "Number of queens",
  "queens.size": "{n} {n:queen|queens}",
  "queens.first": "First",
  "queens.all": "All solutions",

  "problem.queens": "The number of queens must be from 1 to {limit}.",
  "tab.queens": "Queens",
};
