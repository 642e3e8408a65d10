"""`POST /api/analyse`, against a list of every route."""

import random

import pytest

from tests.support import maze_json
from webapp import CLASSIC_MAZE, Maze, solve
from webapp.core.maze import STEPS
from webapp.puzzles.maze.analysis import analyse
from webapp.puzzles.maze.generators import generate


def random_maze(chance):
    rows, cols, walls = chance.randint(1, 5), chance.randint(1, 5), chance.uniform(0.15, 0.5)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    start, *goals = chance.choices(cells, k=chance.choice([2, 2, 3, 4]))
    grid = [
        "".join(
            "#" if chance.random() < walls and (row, col) not in (start, *goals) else "."
            for col in range(cols)
        )
        for row in range(rows)
    ]
    return Maze(grid, start, goals)


def every_walk(maze, goals):
    """Each way from the start that enters no cell twice and goes on from no goal."""
    walks = [[maze.start]]
    for walk in walks:
        row, col = walk[-1]
        for down, right in () if walk[-1] in goals else STEPS.values():
            r, c = row + down, col + right
            is_open = 0 <= r < maze.rows and 0 <= c < maze.cols and maze.grid[r][c] != "#"
            if is_open and (r, c) not in walk:
                walks.append([*walk, (r, c)])
    return walks


def cells_marked(rows, mark):
    return {(r, c) for r, row in enumerate(rows) for c, found in enumerate(row) if found == mark}


def test_it_agrees_with_brute_force_on_small_mazes():
    chance, seen = random.Random(1), set()
    for _ in range(1500):
        maze = random_maze(chance)
        walks = every_walk(maze, maze.goals)
        routes = [walk for walk in walks if walk[-1] in maze.goals]
        shortest = [route for route in routes if len(route) == len(routes[0])]
        best = {cell for route in shortest for cell in route}
        unreached = cells_marked(maze.grid, ".") - {walk[-1] for walk in every_walk(maze, ())}

        reply = analyse(maze, with_details=True)
        assert reply["routes"] == (len(routes) if len(routes) < 2 else "many"), maze
        assert reply["shortest"] == (len(routes[0]) - 1 if routes else None), maze
        assert reply["unreachable"] == len(unreached), maze
        assert cells_marked(reply["map"], "x") == unreached, maze
        assert cells_marked(reply["map"], "*") == best, maze
        seen.add(reply["routes"])
        if not routes:
            assert (reply["route"], reply["difficulty"]) == ("", None)
            continue
        route = solve(maze, "attempt", walked=reply["route"]).path
        assert route in shortest, maze
        (row, col), promising = route[-1], set()
        for *before, (r, c) in walks:
            if len(before) + abs(r - row) + abs(c - col) < len(route) - 1:
                promising.add((r, c))
        assert reply["misleading"] == len(promising - best), maze
    assert seen == {0, 1, "many"}


def test_the_route_gives_three_facts_unless_more_are_asked_for(client):
    def asked(maze):
        return client.post("/api/analyse", json={"maze": maze}).json

    assert asked(vars(CLASSIC_MAZE)) == {"routes": "many", "shortest": 14, "unreachable": 0}
    assert asked(maze_json("S#G.")) == {"routes": 0, "shortest": None, "unreachable": 2}
    assert asked(maze_json("S9G.")) == {"routes": 1, "shortest": 2, "unreachable": 0}
    assert asked({"grid": []})["error"]["code"] == "missing_field"


@pytest.mark.parametrize(
    ("side", "difficulty"), [(11, "easy"), (35, "medium"), (71, "hard"), (201, "very-hard")]
)
def test_a_larger_maze_is_harder_but_an_empty_one_never_is(side, difficulty):
    maze = generate("kruskal", {"rows": side, "cols": side, "seed": 1}, traced=False).maze
    assert analyse(maze, with_details=True)["difficulty"] == difficulty
    empty = Maze(["." * side] * side, (side // 2, 0), [(side // 2, side - 1)])
    assert analyse(empty, with_details=True)["misleading"] == 0
