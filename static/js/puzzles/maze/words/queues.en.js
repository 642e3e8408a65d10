// Words for a search that makes no calls, in English.

export default {
  "algorithm.bfs": "Breadth-first",
  "algorithm.bidirectional": "Breadth-first, two ways",
  "algorithm.dijkstra": "Dijkstra",
  "algorithm.astar": "A*",
  "algorithm.greedy": "Greedy best-first",
  "algorithm.wall-follower": "Wall follower",
  "algorithm.dead-end-fill": "Dead-end filling",

  "callless:legend.wall": "wall",
  "callless:legend.path": "path",
  "callless:legend.deadEnd": "filled",
  "legend.queued": "in the queue",
  "legend.visited": "visited, with its distance",
  "priority:legend.visited": "visited, with its g",
  "none:legend.visited": "walked, with its step",
  "bidirectional:legend.visited": "from the start",
  "legend.farVisited": "from the goal",
  "comparing:legend.open": "open",
  "comparing:legend.wall": "wall",
  "comparing:legend.path": "path",
  "comparing:legend.deadEnd": "dead end",
  "comparing:legend.visited": "visited",
  "hides-order:legend.visited": "visited",

  "callless:timeline.depth": "length of the queue",
  "none:timeline.depth": "steps",
  "callless:counter.cells": "{visited} visited · {waiting} queued",
  "none:counter.cells": "{visited} visited",
  "dead-end-fill:counter.cells": "{deadEnds} filled · {visited} visited",

  "queue": "Queue",
  "priority:queue": "Priority queue",
  "queue.empty": "Cells wait here for their turn. The next one is on top.",
  "priority:queue.empty":
    "Cells wait here, and the one with the least f is on top. g is the cost so far, and h is " +
    "an estimate of the rest.",
  "queue.far": "from the goal",
  "queue.distance": "distance {g}",
  "queue.g": "g {g}",
  "queue.h": "h {h}",
  "queue.f": "f {f}",
  "queue.unsorted": "Until you answer, these are listed by position.",
  "queue.joined": "added at step {step}",

  "structure.none":
    "It needs no stack and no queue. It knows only its cell and which way it faces. This " +
    "version also remembers where it has been, so that it can give up.",
  "event.begin": "Put the start, **{cell}**, in the queue.",
  "event.beginFar": "Put the goal, **{cell}**, in a queue of its own.",
  "event.take":
    "Take **{cell}** from the front of the queue: it is {g} {g:move|moves} from the start.",
  "event.takeFar": "Take **{cell}** from the goal's queue: it is {g} {g:move|moves} from the goal.",
  "event.discover": "From {from}, **{cell}** is new: put it at the back of the queue.",
  "event.discoverFar": "From {from}, **{cell}** is new: put it at the back of the goal's queue.",
  "event.meet": "From {from}, **{cell}** belongs to the other side: **the two searches meet**.",
  "event.improve": "The way through {from} to **{cell}** is cheaper, so its g falls to {g}.",
  "event.onPath": "Trace the way back: **{cell}** is on the path.",
  "dijkstra:event.take": "Take **{cell}**: its cost, {g}, is the least in the queue.",
  "dijkstra:event.discover": "From {from}, **{cell}** is new: queue it, at a cost of {g}.",
  "astar:event.take":
    "Take **{cell}**: its f is the least in the queue. f {f} = g {g} + {times}h {h}.",
  "astar:event.discover":
    "From {from}, **{cell}** is new: add it with f {f} = g {g} + {times}h {h}.",
  "greedy:event.take": "Take **{cell}**: it looks nearest the goal, with h {h}.",
  "greedy:event.discover": "From {from}, **{cell}** is new: queue it with h {h}.",
  "event.findDeadEnd": "**{cell}** has at most one way out: it is a dead end. Queue it.",
  "event.fill": "Fill in the dead end **{cell}**.",
  "event.exposeDeadEnd": "With {from} filled, **{cell}** is a dead end too. Queue it.",
  "dead-end-fill:event.begin":
    "No dead end is left. Search what remains from **{cell}**, as it may hold loops.",
  "wall-follower:event.take": "{turn} **{cell}**.",
  "event.revisit": "{turn} **{cell}**, where it has been before.",

  "times.one": "",
  "times": "{weight} × ",
  "turn.none": "Put a hand to the wall, if there is one, at",
  "turn.0": "Go straight on to",
  "turn.1": "Turn right and step to",
  "turn.2": "Turn back and step to",
  "turn.3": "Turn left and step to",

  "wall-follower:outcome.found":
    "**Path found** after a walk of {walked} {walked:step|steps}. Without the detours it " +
    "takes {moves} {moves:move|moves}.",
  "outcome.circled":
    "**It gives up:** it has gone all the way round this wall without meeting the goal. A " +
    "path may still exist.",
  "outcome.no-wall":
    "**It gives up:** with no wall to follow, it keeps turning round the same four cells. A " +
    "path may still exist.",

  // Depth-first search, with its own stack.
  "algorithm.dfs": "Depth-first, with a stack",
  "lifo:order": "It pushes, in order:",
  "lifo:order.hint": "The last one pushed is taken first. Click one to push it sooner, or drag it.",
  "lifo:queue": "Stack",
  "lifo:queue.empty": "Cells wait here. The newest is on top, and is taken first.",
  "lifo:queue.distance": "depth {g}",
  "lifo:panel.below": "Code and stack",
  "lifo:legend.queued": "on the stack",
  "lifo:legend.visited": "visited, with its depth",
  "lifo:cell.queued": "on the stack",
  "lifo:timeline.depth": "height of the stack",
  "lifo:counter.cells": "{visited} visited · {waiting} on the stack",
  "lifo:event.begin": "Push the start, **{cell}**, on the stack.",
  "lifo:event.take": "Pop **{cell}** from the top of the stack.",
  "lifo:event.discover": "From {from}, **{cell}** is new: push it on the stack.",
  "lifo:ask.take":
    "Each cell with a dot is on the stack, and shows the step at which it was pushed. **Choose " +
    "the one that is popped next.**",
  "lifo:why.take": "{answer} was on top.",
  "lifo:why.take.absent": "{cell} is not on the stack. **{answer}** is on top.",
  "lifo:why.take.gone": "{cell} has already been popped. **{answer}** is now on top.",
  "lifo:why.take.later": "**{answer}** was pushed after {cell}, and last in is first out.",
};
