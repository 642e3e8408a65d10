"""What must be true of reading any file, however damaged it is."""

import re

from webapp import InputError
from webapp.readers import read_file

_CODES_FOR_A_FILE = {
    *("ambiguous", "no_maze", "no_grid", "unreadable", "too_large", "bad_link", "newer_version"),
    *("empty_grid", "ragged_rows", "unknown_character", "off_grid", "on_wall", "no_goal"),
    *("bad_json", "wrong_type", "missing_field"),
}
_PYTHON_S_OWN_WORDS = re.compile(r"Error\b|NoneType|invalid literal|out of range|object has|<\w+ ")


def maze_or_none(data, *hints):
    """Return a sound maze, or None for a refusal that is worded for people in both languages."""
    try:
        maze = read_file(data, *hints).maze
    except InputError as error:
        refusal = error.as_json()
    else:
        assert len(set(map(len, maze.grid))) == 1
        assert re.fullmatch("[#.1-9]+", "".join(maze.grid))
        assert all(maze.grid[row][col] != "#" for row, col in [maze.start, *maze.goals])
        assert maze.goals
        return maze
    assert refusal["code"] in _CODES_FOR_A_FILE
    assert not _PYTHON_S_OWN_WORDS.search(refusal["message"])
    assert re.search("[\u4e00-\u9fff]", refusal["translations"]["zh"])
    return None
