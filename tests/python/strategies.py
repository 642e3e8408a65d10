"""Generated input for property tests."""

from hypothesis import strategies as st

from webapp import Maze


@st.composite
def mazes(draw, side=7):
    rows, cols = draw(st.integers(1, side)), draw(st.integers(1, side))
    cells = [[draw(st.sampled_from("...#3")) for _ in range(cols)] for _ in range(rows)]
    position = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    start, *goals = draw(st.lists(position, min_size=2, max_size=3))
    for row, col in [start, *goals]:
        cells[row][col] = "."
    return Maze(["".join(row) for row in cells], start, goals)


orders = st.permutations("DRLU").map("".join)

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("#.2xDRLU\ud800", max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=8,
)
