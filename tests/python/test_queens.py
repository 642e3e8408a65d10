from itertools import combinations

import pytest

from webapp.core.limits import LIMITS
from webapp.puzzles.queens.search import count_all

PUBLISHED_COUNTS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]


@pytest.fixture
def queens(client):
    return lambda **request: client.post("/api/queens", json=request).json


def test_the_first_solution_of_eight_is_the_default(queens):
    reply = queens()
    assert (reply["first"], reply["solutions"]) == ([0, 4, 7, 5, 2, 6, 1, 3], 1)
    assert (reply["stats"]["tried"], reply["stats"]["placements"]) == (876, 113)


def test_all_of_eight(queens):
    reply = queens(n=8, all=True)
    assert (reply["first"], reply["truncated"]) == ([0, 4, 7, 5, 2, 6, 1, 3], False)
    assert reply["stats"] == {"tried": 15720, "placements": 2056, "solutions": 92}


@pytest.mark.parametrize(("n", "count"), list(enumerate(PUBLISHED_COUNTS, start=1)))
def test_the_count_is_exact_even_where_the_trace_is_cut(queens, n, count):
    reply = queens(n=n, all=True)
    assert (reply["solutions"], reply["truncated"]) == (count, n > 10)
    assert (reply["first"] is None) == (count == 0)
    assert len(reply["trace"]["ops"]) <= LIMITS.exhaustive_steps
    # Where the trace is whole, it checks the faster count that is used where it is not.
    solutions, placements = count_all(n)
    tried = n * (1 + placements - solutions)
    assert reply["stats"] == {"tried": tried, "placements": placements, "solutions": solutions}


def attack(a, b):
    return a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])


def test_each_attacker_is_on_the_board_and_does_attack(queens):
    trace, board = queens(n=6, all=True)["trace"], set()
    for op, cell, attacker in zip(trace["ops"], trace["cells"], trace["attackers"], strict=True):
        square = divmod(cell, 6)
        if op == "a":
            assert divmod(attacker, 6) in board
            assert attack(divmod(attacker, 6), square)
        elif op in "qk":
            board ^= {square}
            assert not any(attack(*pair) for pair in combinations(board, 2))
    assert board == set()


@pytest.mark.parametrize("route", ["/api/queens", "/api/programs"])
@pytest.mark.parametrize(
    "fields", [{"n": 0}, {"n": 13}, {"n": "8"}, {"n": 8.0}, {"n": True}, {"n": None}, {"all": 1}]
)
def test_a_bad_request_names_the_field(client, route, fields):
    response = client.post(route, json={"algorithm": "queens", **fields})
    assert response.status_code == 400
    assert response.json["error"]["message"].startswith(f"{next(iter(fields))} must be")
