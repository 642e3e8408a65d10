"""Choose among the readings of a file: take one that is clearly best, or else ask.

A reading's oddness is that of its own guesses, plus what `evidence` finds against it.
"""

from functools import cached_property

from webapp.core.errors import InputError
from webapp.core.maze import Maze
from webapp.core.messages import Message
from webapp.puzzles.maze.analysis import analyse
from webapp.readers.doubt import Choice, Doubt, DoubtError, Flags, joined_words
from webapp.readers.ends import Placing, placings
from webapp.readers.evidence import NO_ROUTE, oddness_at_a_glance
from webapp.readers.reading import Guess, Hints, Reading, Topic

_CLEAR_LEAD = 3
_MOST_CHOICES = 4
_MOST_SEARCHES = 8
_QUESTIONS: dict[Topic, Message] = {
    "frame": Message("The picture moves. Which frame is the maze?"),
    "wall": Message("Which cells are the walls?"),
    "edge": Message("Is the blank edge a margin, or open cells?"),
    "ends": Message("Where are the start and the goal?"),
}


class _Candidate:
    def __init__(self, placing: Placing) -> None:
        self.reading = placing.reading
        self.at_a_glance = oddness_at_a_glance(placing)
        self.has_marked_ends = placing.has_ends
        self._placing = placing

    @cached_property
    def _outcome(self) -> tuple[Maze, list[Message]] | InputError:
        try:
            return self._placing.completed()
        except InputError as error:
            return error

    @property
    def is_possible(self) -> bool:
        return not isinstance(self._outcome, InputError)

    @property
    def completed(self) -> tuple[Maze, list[Message]]:
        if isinstance(self._outcome, InputError):
            raise self._outcome
        return self._outcome

    @property
    def maze(self) -> Maze:
        return self.completed[0]

    @cached_property
    def lacks_route(self) -> bool:
        return self.is_possible and not analyse(self.maze)["routes"]

    @property
    def oddness(self) -> float:
        return self.at_a_glance + NO_ROUTE * self.lacks_route

    def flags_on(self, topic: Topic) -> Flags:
        if topic == "ends":
            if not self.is_possible:
                return []
            ends = [("start", self.maze.start), *(("goal", goal) for goal in self.maze.goals)]
            return [(name, f"{row},{col}") for name, (row, col) in ends]
        guess = self.reading.guess_on(topic)
        return [(topic, guess.value)] if guess else []


def judge(readings: list[Reading], hints: Hints) -> tuple[Choice, Doubt | None]:
    """If in doubt, the best still opens when the usual reading is one of those in question."""
    candidates = [_Candidate(one) for reading in readings for one in placings(reading, hints)]
    # A position that the user gives counts from the grid that the user saw, so that grid stays.
    for one in [] if hints.start or hints.goals else candidates[:_MOST_SEARCHES]:
        if one.reading.otherwise and one.has_marked_ends and one.lacks_route:
            others = map(_Candidate, placings(one.reading.otherwise(one.reading), hints))
            candidates += [other for other in others if other.is_possible and not other.lacks_route]
    candidates.sort(key=lambda one: (one.at_a_glance, one.reading.oddness))
    rivals = _rivals(candidates)
    choices = tuple(_choice(one, rivals, candidates) for one in rivals)
    if len(rivals) == 1:
        return choices[0], None
    doubt = Doubt(joined_words([_QUESTIONS[topic] for topic in _in_question(rivals)]), choices)
    if not any(one.reading.oddness <= 0 for one in rivals):
        raise DoubtError(doubt)
    return choices[0], doubt


def _rivals(candidates: list[_Candidate]) -> list[_Candidate]:
    """The best, and each other maze that is not clearly worse. The best may be an error."""
    limit = candidates[0].at_a_glance + NO_ROUTE + _CLEAR_LEAD
    close = [one for one in candidates if one.at_a_glance < limit]
    searched = [one for one in close if one.is_possible][:_MOST_SEARCHES]
    if len(close) == 1 or not searched:
        return close[:1]
    bar = close[0].oddness + _CLEAR_LEAD
    ranked = [one for one in close if one in searched or not one.is_possible]
    ranked = [one for one in ranked if one.at_a_glance < bar]
    ranked.sort(key=lambda one: (one.oddness, one.reading.oddness))
    rivals = {ranked[0].maze: ranked[0]}
    for one in ranked:
        if one.is_possible and one.oddness < ranked[0].oddness + _CLEAR_LEAD:
            rivals.setdefault(one.maze, one)
    return list(rivals.values())[:_MOST_CHOICES]


def _in_question(rivals: list[_Candidate]) -> list[Topic]:
    topics = {topic for one in rivals for topic in _what_sets_apart(one, rivals)}
    return [topic for topic in _QUESTIONS if topic in topics]


def _what_sets_apart(candidate: _Candidate, others: list[_Candidate]) -> list[Topic]:
    topics: list[Topic] = []
    for topic in _QUESTIONS:
        alike = [one for one in others if one.flags_on(topic) == candidate.flags_on(topic)]
        topics += [topic] if len(alike) < len(others) else []
        others = alike
    return topics


def _choice(candidate: _Candidate, rivals: list[_Candidate], every: list[_Candidate]) -> Choice:
    (maze, on_ends), reading = candidate.completed, candidate.reading
    notes = [note.words if isinstance(note, Guess) else note for note in reading.notes] + on_ends
    in_question = _in_question(rivals)
    label = [guess.words for guess in reading.guesses if guess.topic in in_question] or notes[-1:]
    # These flags must leave no other reading, not even one that is no rival now.
    topics = _what_sets_apart(candidate, every)
    flags = [flag for topic in topics for flag in candidate.flags_on(topic)]
    label = label or [Message("As the file has it.")]
    return Choice(maze, reading.format, notes, flags, joined_words(label))
