"""For each shipped exercise that is not a maze: a model answer, a reference and many inputs.

A reference uses the standard library or a loop, so it shares no mistake with a recursive answer.
"""

import math
from collections import namedtuple
from itertools import combinations, permutations, product
from random import Random

Answer = namedtuple("Answer", "model reference inputs")
RANDOM = Random(30)


def numbers(least=0, most=7, low=-9, high=9):
    return [RANDOM.randint(low, high) for _ in range(RANDOM.randint(least, most))]


def different(most=7):
    return sorted(RANDOM.sample(range(-9, 20), RANDOM.randint(0, most)))


def texts():
    return ["".join(one) for size in range(6) for one in product("abA", repeat=size)]


def nested(depth=3):
    count = RANDOM.randint(0, 3)
    return [nested(depth - 1) if depth and RANDOM.random() < 0.5 else count for _ in range(count)]


def picture(rows, cols, values):
    return [[RANDOM.choice(values) for _ in range(cols)] for _ in range(rows)]


def walled_map():
    inside = picture(6, 5, [0, 0, 0, 1])
    inside[0][0] = inside[5][4] = 0
    return [[1] * 7, *([1, *row, 1] for row in inside), [1] * 7]


def hanoi(n, source, target, spare):
    pegs = [source, spare, target] if n % 2 else [source, target, spare]
    for move in range(1, 2**n):
        print(pegs[(move & move - 1) % 3], "->", pegs[((move | move - 1) + 1) % 3])


def flip(items, low, high):
    items[low : high + 1] = items[low : high + 1][::-1]


def flatten(items):
    return [int(word) for word in str(items).translate(str.maketrans("[],", "   ")).split()]


def stairs():
    ways = [0, 0, 1]
    for _ in range(int(input())):
        ways.append(sum(ways[-3:]))
    print(ways[-1])


def all_subsets(items):
    return [list(one) for size in range(len(items) + 1) for one in combinations(items, size)]


def fill(image, row, col, old, new):
    waiting = [(row, col)]
    for r, c in waiting:
        if r in range(len(image)) and c in range(len(image[0])) and image[r][c] == old:
            image[r][c] = new
            waiting += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]


def set_way(grid, i, j):
    path = [(i, j)] if grid[i][j] == 0 else []
    while path and grid[6][5] != 2:
        r, c = path[-1]
        grid[r][c] = 2
        ways = [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]
        if onward := [(a, b) for a, b in ways if grid[a][b] == 0]:
            path.append(onward[0])
        elif (r, c) != (6, 5):
            grid[r][c] = 3
            path.pop()
    return grid[6][5] == 2


def each(values):
    return [[value] for value in values]


ANSWERS = {
    "factorial": Answer(
        "def factorial(n):\n    if n == 0:\n        return 1\n    return n * factorial(n - 1)\n",
        math.factorial,
        each(range(13)),
    ),
    "countdown": Answer(
        "def countdown(n):\n    if n == 0:\n        print('Go!')\n        return\n"
        "    print(n)\n    countdown(n - 1)\n",
        lambda n: print(*range(n, 0, -1), "Go!", sep="\n"),
        each(range(15)),
    ),
    "digits": Answer(
        "def digits(n):\n    if n < 10:\n        return 1\n    return 1 + digits(n // 10)\n",
        lambda n: len(str(n)),
        each(range(1200)),
    ),
    "digit-sum": Answer(
        "def digit_sum(n):\n    if n < 10:\n        return n\n"
        "    return n % 10 + digit_sum(n // 10)\n",
        lambda n: sum(map(int, str(n))),
        each(range(1200)),
    ),
    "binary": Answer(
        "def to_binary(n):\n    if n < 2:\n        return str(n)\n"
        "    return to_binary(n // 2) + str(n % 2)\n",
        lambda n: f"{n:b}",
        each(range(70)),
    ),
    "power": Answer(
        "def power(base, n):\n    if n == 0:\n        return 1.0\n    if n < 0:\n"
        "        return 1 / power(base, -n)\n    return base * power(base, n - 1)\n",
        math.pow,
        [[base, n] for base in (2.0, -1.5, 0.5, 3.0) for n in range(-4, 8)],
    ),
    "gcd": Answer(
        "def gcd(a, b):\n    if b == 0:\n        return a\n    return gcd(b, a % b)\n",
        math.gcd,
        [[a, b] for a in range(20) for b in range(20) if a or b],
    ),
    "fibonacci": Answer(
        "def fibonacci(n):\n    if n < 2:\n        return n\n"
        "    return fibonacci(n - 1) + fibonacci(n - 2)\n",
        lambda n: round(((1 + 5**0.5) / 2) ** n / 5**0.5),
        each(range(15)),
    ),
    "reverse": Answer(
        "def reverse(text):\n    if len(text) == 0:\n        return ''\n"
        "    return reverse(text[1:]) + text[0]\n",
        lambda text: text[::-1],
        each(texts()),
    ),
    "count-letter": Answer(
        "def count_letter(text, letter):\n    if len(text) == 0:\n        return 0\n"
        "    return int(text[0] == letter) + count_letter(text[1:], letter)\n",
        str.count,
        [[text, "a"] for text in texts()],
    ),
    "palindrome": Answer(
        "def is_palindrome(text):\n    if len(text) < 2:\n        return True\n"
        "    return text[0] == text[-1] and is_palindrome(text[1:-1])\n",
        lambda text: text == text[::-1],
        each(texts()),
    ),
    "hanoi": Answer(
        "def hanoi(n, source, target, spare):\n    if n == 0:\n        return\n"
        "    hanoi(n - 1, source, spare, target)\n    print(source, '->', target)\n"
        "    hanoi(n - 1, spare, target, source)\n",
        hanoi,
        [[n, *pegs] for n in range(6) for pegs in ("ACB", "BAC")],
    ),
    "total": Answer(
        "def total(numbers):\n    if len(numbers) == 0:\n        return 0\n"
        "    return numbers[0] + total(numbers[1:])\n",
        sum,
        [[numbers()] for _ in range(100)],
    ),
    "largest": Answer(
        "def largest(numbers):\n    if len(numbers) == 1:\n        return numbers[0]\n"
        "    rest = largest(numbers[1:])\n    return numbers[0] if numbers[0] > rest else rest\n",
        max,
        [[numbers(1)] for _ in range(200)],
    ),
    "reverse-in-place": Answer(
        "def flip(items, low, high):\n    if low >= high:\n        return\n"
        "    items[low], items[high] = items[high], items[low]\n"
        "    flip(items, low + 1, high - 1)\n",
        flip,
        [[list(range(7)), low, high] for low in range(7) for high in range(low, 7)],
    ),
    "binary-search": Answer(
        "def search(numbers, target, low, high):\n    if low > high:\n        return -1\n"
        "    middle = (low + high) // 2\n    if numbers[middle] == target:\n        return middle\n"
        "    if numbers[middle] < target:\n"
        "        return search(numbers, target, middle + 1, high)\n"
        "    return search(numbers, target, low, middle - 1)\n",
        lambda items, x, low, high: items.index(x) if x in items[low : high + 1] else -1,
        [[one, x, 0, len(one) - 1] for one in map(different, [9] * 20) for x in range(-10, 21)],
    ),
    "flatten": Answer(
        "def flatten(items):\n    flat = []\n    for item in items:\n"
        "        if isinstance(item, list):\n            flat = flat + flatten(item)\n"
        "        else:\n            flat.append(item)\n    return flat\n",
        flatten,
        [[nested()] for _ in range(100)],
    ),
    "merge-sort": Answer(
        "def merge_sort(numbers):\n    if len(numbers) < 2:\n        return numbers\n"
        "    half = len(numbers) // 2\n"
        "    left, right = merge_sort(numbers[:half]), merge_sort(numbers[half:])\n"
        "    merged = []\n    while left and right:\n"
        "        merged.append(left.pop(0) if left[0] <= right[0] else right.pop(0))\n"
        "    return merged + left + right\n",
        sorted,
        [[numbers()] for _ in range(200)],
    ),
    "stairs": Answer(
        "def ways(n):\n    if n < 0:\n        return 0\n    if n == 0:\n        return 1\n"
        "    return ways(n - 1) + ways(n - 2) + ways(n - 3)\nprint(ways(int(input())))\n",
        stairs,
        [f"{n}\n" for n in range(12)],
    ),
    "subsets": Answer(
        "def subsets(items):\n    if len(items) == 0:\n        return [[]]\n"
        "    rest = subsets(items[1:])\n    return rest + [[items[0]] + one for one in rest]\n",
        all_subsets,
        [[different(4)] for _ in range(30)],
    ),
    "subset-sum": Answer(
        "def can_sum(numbers, target):\n    if target == 0:\n        return True\n"
        "    if len(numbers) == 0:\n        return False\n"
        "    return can_sum(numbers[1:], target - numbers[0]) or can_sum(numbers[1:], target)\n",
        lambda items, target: target in map(sum, all_subsets(items)),
        [[numbers(0, 5, 1), RANDOM.randint(0, 20)] for _ in range(300)],
    ),
    "permutations": Answer(
        "def permutations(text):\n    if len(text) == 0:\n        return ['']\n"
        "    return [text[i] + rest for i in range(len(text))\n"
        "            for rest in permutations(text[:i] + text[i + 1:])]\n",
        lambda text: list(map("".join, permutations(text))),
        each(["", "a", "ba", "cab", "stop"]),
    ),
    "flood-fill": Answer(
        "def fill(image, row, col, old, new):\n"
        "    if not (0 <= row < len(image) and 0 <= col < len(image[0])):\n        return\n"
        "    if image[row][col] != old:\n        return\n    image[row][col] = new\n"
        "    fill(image, row + 1, col, old, new)\n    fill(image, row - 1, col, old, new)\n"
        "    fill(image, row, col + 1, old, new)\n    fill(image, row, col - 1, old, new)\n",
        fill,
        [
            [picture(rows, cols, [0, 0, 0, 1, 2]), *numbers(2, 2, -1, 3), 0, 2]
            for rows, cols in list(product(range(1, 6), repeat=2)) * 12
        ],
    ),
    "queens": Answer(
        "def queens(n, placed=()):\n    row = len(placed)\n    if row == n:\n        return 1\n"
        "    return sum(queens(n, (*placed, col)) for col in range(n)\n"
        "        if all(c != col and abs(c - col) != row - r for r, c in enumerate(placed)))\n",
        lambda n: sum(
            all(len({c + sign * r for r, c in enumerate(cols)}) == n for sign in (1, -1))
            for cols in permutations(range(n))
        ),
        each(range(1, 7)),
    ),
    "set-way": Answer(
        "def setWay(map, i, j):\n    if map[6][5] == 2:\n        return True\n"
        "    if map[i][j] != 0:\n        return False\n    map[i][j] = 2\n"
        "    if (setWay(map, i + 1, j) or setWay(map, i, j + 1)\n"
        "            or setWay(map, i - 1, j) or setWay(map, i, j - 1)):\n        return True\n"
        "    map[i][j] = 3\n    return False\n",
        set_way,
        [[walled_map(), 1, 1] for _ in range(200)],
    ),
}
