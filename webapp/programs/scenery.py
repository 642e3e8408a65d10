"""Choose what to show of a run: which grid, what is drawn over it, and where each call stands."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import chain, islice

from webapp.core import trace as events
from webapp.core.limits import LIMITS
from webapp.core.maze import Position
from webapp.programs.histories import SAMPLE_TOUCHES, History, histories_of
from webapp.programs.meanings import CLASSIC, OTHER, WALL, guess_meanings, meaning_by_name
from webapp.programs.places import NUMBER, Rule, cell_by, learn_rules, sample_calls
from webapp.programs.record import Grid, Record

_MOST_NEIGHBOURS, _MOST_OVERLAYS = 8, 5
_MINOR = {
    events.READ: events.MINOR_READ,
    events.WRITE: events.MINOR_WRITE,
    events.CHANGE: events.MINOR_CHANGE,
}


@dataclass(eq=False)
class Layer:
    """A grid that can be shown."""

    number: int
    name: str
    kind: str
    rows: int
    cols: int
    first: list[list[int]]
    can_be_base: bool = True
    is_swapped: bool = False
    """Its positions are (column, row)."""
    is_board: bool = False
    """A flat list that is best seen as a column for each row."""
    meanings: dict[int, str] = field(default_factory=dict)
    otherwise: str = OTHER
    over: list[int] = field(default_factory=list)
    """The layers to draw over it."""
    bases: list[int] = field(default_factory=list)
    """The layers on which it can lie."""

    def lies_on(self, base: "Layer") -> bool:
        if self.kind in ("table", "row"):
            return (self.kind, self.rows, self.cols) == (base.kind, base.rows, base.cols)
        rows, cols = (self.cols, self.rows) if self.is_swapped else (self.rows, self.cols)
        return base.kind != "row" and rows <= base.rows and cols <= base.cols


@dataclass
class Scenery:
    layers: list[Layer] = field(default_factory=list)
    """The first is shown first."""
    shows_tree: bool = True
    rules: dict[int, Rule] = field(default_factory=dict)
    number_pattern: str = NUMBER.pattern
    """A rule counts the matches of this in an argument's text."""


def choose_scenery(record: Record, maze: int | None = None) -> Scenery:
    """`maze` is the number of a grid that is known to hold the classic digits."""
    histories = histories_of(record)
    accesses = _early_grids(record, events.READ + events.WRITE + events.CHANGE)
    uses = Counter(accesses)
    layers = _layers_of(record)
    bases = [layer for layer in layers if layer.can_be_base]

    def rank(layer: Layer) -> tuple[object, ...]:
        group = [one for one in bases if one.lies_on(layer) and one.kind == layer.kind]
        history = histories[layer.number]
        is_main = _deserves_stage(record, layer, history, uses[layer.number])
        has_walls = len(set(history.settled.values())) > 1
        is_a_map = has_walls and 10 * uses[layer.number] >= max(uses.values(), default=0)
        return (
            *(layer.number == maze, is_main, layer.kind == "table", layer.is_board, is_a_map),
            *(sum(uses[one.number] for one in group), has_walls, uses[layer.number]),
        )

    ranks = {layer: rank(layer) for layer in bases}
    layers.sort(key=lambda layer: ranks.get(layer, ()), reverse=True)
    if not bases:
        return Scenery()
    base, scenery = layers[0], Scenery(layers, shows_tree=not any(ranks[layers[0]][:2]))
    for layer in layers[1:]:
        _orient(record, layer, base, histories)
    walked = _place_calls(record, scenery, histories)
    for layer in layers:
        grid, history = record.grids[layer.number], histories[layer.number]
        evidence = walked if layer.lies_on(base) else history.changed
        layer.meanings, layer.otherwise = guess_meanings(record, grid.name, history, evidence)
        if maze is not None and is_copy_of(record.grids[maze], grid, history):
            layer.meanings, layer.otherwise = dict(CLASSIC), OTHER
    for layer in layers:
        layer.bases = [other.number for other in layers if layer.lies_on(other)]
    for layer in bases:
        layer.over = _overlays_of(layer, layers, histories, uses)
    return scenery


def speaks_of_board(source: str) -> bool:
    return re.search("queen|皇后", source, re.IGNORECASE) is not None


def is_copy_of(maze: Grid, grid: Grid, history: History) -> bool:
    """With no walls, a table of distances begins like a copy of the maze, but soon differs."""
    walls = _walls_in(maze)
    if grid.kind != "table" or _walls_in(grid) != walls:
        return False
    is_classic = CLASSIC.keys() >= set(chain.from_iterable(grid.first))
    has_marks_only = all(CLASSIC.get(code, WALL) != WALL for code in history.written)
    return is_classic and (grid is maze or any(map(any, walls)) or has_marks_only)


def _walls_in(grid: Grid) -> list[list[bool]]:
    return [[CLASSIC.get(code) == WALL for code in row] for row in grid.first]


def _layers_of(record: Record) -> list[Layer]:
    touches = record.touches
    rows, cols = (
        _spans(set(zip(touches.grids, one, strict=True))) for one in (touches.rows, touches.cols)
    )
    read = set(_early_grids(record, events.READ))
    may_have_board = any(speaks_of_board(file.source) for file in record.files)
    layers, names = [], Counter[str]()
    for number, grid in enumerate(record.grids):
        (top, bottom), (left, right) = (span.get(number, (0, -1)) for span in (rows, cols))
        height, width = max(len(grid.first), bottom + 1), max(right + 1, *map(len, grid.first), 0)
        fits = max(height, width) <= LIMITS.side and 1 < height * width <= LIMITS.cells
        is_only_a_list = grid.kind == "row" and number not in read and len(grid.first[0]) < 2
        is_board = grid.kind == "row" and width >= 4 and may_have_board
        if grid.is_lost or min(top, left) < 0 or not fits or (is_only_a_list and not is_board):
            continue
        names[grid.name] += 1
        name = grid.name if names[grid.name] == 1 else f"{grid.name} ({names[grid.name]})"
        is_base = grid.kind in ("table", "row") or (grid.kind == "dict" and number in read)
        layer = Layer(number, name, grid.kind, height, width, grid.first, is_base)
        layer.is_board = is_board and _holds_columns(record, layer)
        layers.append(layer)
    return [layer for layer in layers if layer.number in rows or layer.first]


def _early_grids(record: Record, letters: str) -> list[int]:
    """The grid of each of the first steps that have one of these letters."""
    grids, steps = record.touches.grids, islice(record.steps_of(letters), 10 * SAMPLE_TOUCHES)
    touches = (record.notes[step - 1] for step in steps)
    return [grids[touch] for touch in touches if touch < len(grids)]


def _spans(pairs: set[tuple[int, int]]) -> dict[int, tuple[int, int]]:
    spans: dict[int, tuple[int, int]] = {}
    for grid, at in pairs:
        low, high = spans.get(grid, (at, at))
        spans[grid] = min(low, at), max(high, at)
    return spans


def _holds_columns(record: Record, layer: Layer) -> bool:
    touched = zip(record.touches.grids[:SAMPLE_TOUCHES], record.touches.values, strict=False)
    numbers = {code >> 1 for grid, code in touched if grid == layer.number and code & 1}
    return len(numbers) > 2 and max(numbers) <= layer.cols


def _deserves_stage(record: Record, layer: Layer, history: History, uses: int) -> bool:
    """If no grid does, the call tree takes the stage."""
    if layer.kind == "row":
        return bool(history.changed) and (layer.is_board or len(layer.first[0]) > 1)
    grids, steps = record.touches.grids, record.touches.steps
    if uses and steps[grids.index(layer.number)] > 0.6 * len(record.ops) and not record.truncated:
        return sum(record.calls.values()) < 50  # It only prints the result of a long search.
    if layer.kind == "dict" or history.changed:
        return True
    has_negatives = any(code < 0 for code in chain.from_iterable(layer.first))
    is_list_of_moves = min(layer.rows, layer.cols) <= 2 and has_negatives
    has_positions = any(grid.kind == "positions" for grid in record.grids)
    return not is_list_of_moves and (uses > 0 or has_positions)


def _orient(record: Record, layer: Layer, base: Layer, histories: list[History]) -> None:
    """A set of positions may hold (x, y). The program touches the same cells of the grid."""
    if layer.kind in ("table", "row"):
        return
    straight = layer.lies_on(base)
    layer.is_swapped = True
    if not (straight and layer.lies_on(base)):
        layer.is_swapped = not straight and layer.lies_on(base)
        return
    columns = (record.touches.grids, record.touches.rows, record.touches.cols)
    touches = list(islice(zip(*columns, strict=True), SAMPLE_TOUCHES))
    votes = 0
    for at, (grid, row, col) in enumerate(touches):
        if grid == layer.number:
            near = touches[max(0, at - 4) : at + 5]
            votes += ((base.number, col, row) in near) - ((base.number, row, col) in near)
    settled, cells = histories[base.number].settled, histories[layer.number].changed

    def agreement(is_turned: bool) -> int:
        return max(
            Counter(
                settled.get((col, row) if is_turned else (row, col)) for row, col in cells
            ).values(),
            default=0,
        )

    layer.is_swapped = (votes or agreement(True) - agreement(False)) > 0


def _is_worth_drawing(layer: Layer, history: History) -> bool:
    """A short list of positions is usually only the neighbours of one cell."""
    if layer.kind != "positions" or meaning_by_name(layer.name):
        return len(history.changed) > 1
    return history.most_at_once > (_MOST_NEIGHBOURS if history.is_undone else 4)


def _place_calls(record: Record, scenery: Scenery, histories: list[History]) -> set[Position]:
    """Sets the rules, and gives the cells that the search stood on."""
    base, touches = scenery.layers[0], record.touches
    group = {layer.number: layer for layer in scenery.layers if layer.lies_on(base)}

    def turned(layer: Layer, row: int, col: int) -> Position:
        return (col, row) if layer.is_swapped else (row, col)

    def cell_of(touch: int) -> Position | None:
        layer = group.get(touches.grids[touch]) if touch < len(touches.grids) else None
        return turned(layer, touches.rows[touch], touches.cols[touch]) if layer else None

    samples = sample_calls(record, cell_of)
    scenery.rules = learn_rules(record, samples, base.rows, base.cols)
    going_on = [call for call in samples if call.goes_on][:1000]
    walked = {cell_by(scenery.rules.get(call.function), record, call.step) for call in going_on}
    changed = {
        turned(layer, *cell)
        for layer in group.values()
        if _is_worth_drawing(layer, histories[layer.number]) and meaning_by_name(layer.name) != WALL
        for cell in histories[layer.number].changed
    }
    return {cell for cell in walked if cell} or changed


def _overlays_of(
    base: Layer, layers: list[Layer], histories: list[History], uses: Counter[int]
) -> list[int]:
    others = [
        layer
        for layer in layers
        if layer is not base and base.kind != "row" and layer.lies_on(base)
    ]
    others.sort(key=lambda layer: -uses[layer.number])
    drawn = [layer.number for layer in others if _is_worth_drawing(layer, histories[layer.number])]
    return drawn[:_MOST_OVERLAYS]


def demote_minor_steps(record: Record, scenery: Scenery) -> None:
    """Steps on other grids than those shown first are left out unless every line is shown."""
    layers = scenery.layers
    if scenery.shows_tree:
        major = set() if record.calls else {layer.number for layer in layers}
    else:
        tables = (layer.number for layer in layers if layer.kind == "table")
        major = {layers[0].number, *layers[0].over, *tables}
    grids, notes = record.touches.grids, record.notes
    if major >= set(grids):
        return
    for step in record.steps_of("".join(_MINOR)):
        if notes[step - 1] >= len(grids) or grids[notes[step - 1]] not in major:
            record.ops[step - 1] = ord(_MINOR[chr(record.ops[step - 1])])
