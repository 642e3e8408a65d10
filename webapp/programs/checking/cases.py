"""What every kind of case has in common, and what it means to pass one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field

from webapp.core.json_text import Json
from webapp.core.messages import Message
from webapp.programs.findings import Finding
from webapp.programs.job import Ending, Task

RIGHT, WARNING = "right", "warning"
NO_RECURSION, LOOP, NOT_RUN, UNREADABLE = "no-recursion", "loop", "not-run", "unreadable"
NOT_GRADED = "not-graded"
"""The program cannot be run here, which is not the student's fault."""


@dataclass(frozen=True)
class Outcome:
    kind: str
    bare_words: Message
    line: int = 0
    placed_words: Message | None = None
    """The same with the line or the maze that they are about."""
    cause: str = ""
    """A more exact kind, which only the record of the run can show."""
    warning: Finding | None = None
    case: "Case | None" = None
    """The case that was judged. It may be one of those behind a named one."""

    @property
    def words(self) -> Message:
        return self.placed_words or self.bare_words

    @property
    def is_right(self) -> bool:
        return self.kind == RIGHT

    @property
    def has_replay(self) -> bool:
        """Whether there is a failure to look at."""
        return self.kind not in (RIGHT, NOT_RUN, UNREADABLE, NOT_GRADED)

    def as_json(self) -> Json:
        marks = {"passed": self.is_right, "hasReplay": self.has_replay}
        return {"kind": self.kind, **marks, **self.words.as_json()}


@dataclass(frozen=True, eq=False)
class Doubt:
    """An answer that cannot be judged alone. How the program answers another case settles it."""

    other: "Case"
    settle: Callable[[Ending], Outcome]
    is_about_luck: bool = False
    """Whether the answer is right, and the only question is whether it was a guess."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Case(ABC):
    name: Message
    is_hidden: bool = False
    behind: list["Case"] = field(default_factory=list)
    """More cases, which have no column of their own. This one passes only if they all do."""

    @property
    @abstractmethod
    def task(self) -> Task:
        """What the student's process is given."""

    @property
    @abstractmethod
    def size(self) -> tuple[float, ...]:
        """A smaller case is easier to follow."""

    @abstractmethod
    def judge(self, ending: Ending) -> Outcome | Doubt:
        """Judge a run that came to its end."""

    def as_json(self) -> Json:
        return self.name.as_json()
