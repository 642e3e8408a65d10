"""A run with all that was learnt about it, as the command line and the page take it."""

import base64
import re
import zlib
from array import array
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from webapp.core import trace as events
from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.programs import findings
from webapp.programs.findings import FINISHED, LIMITED, Finding
from webapp.programs.record import Record
from webapp.programs.scenery import Scenery, choose_scenery, demote_minor_steps

DETAILS = events.LINE + events.MINOR_READ + events.MINOR_WRITE + events.MINOR_CHANGE
_MOST_LINES, _LONGEST_LINE = 50_000, 2_000
_TERMINAL_CODES = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|\r")


@dataclass(frozen=True)
class Shown:
    record: Record
    scenery: Scenery
    findings: list[Finding]
    """The most important is first."""
    verdict: str | None = None
    """`right`, `warning`, `unclear` or `wrong`. Only a solver gets one."""

    def report(self) -> Json:
        """What `show --json` prints."""
        record, ending = self.record, self.record.ending
        ended = (
            "finished"
            if ending.kind in FINISHED
            else "limit"
            if ending.kind in LIMITED
            else "error"
        )
        file, line = record.place_of(max(ending.line, 1))
        error = {
            "type": ending.error or "Crash",
            "line": line if ending.line else None,
            "file": file.name,
        }
        return {
            "ended": ended,
            "error": error if ended == "error" else None,
            "output": record.output.decode(errors="replace"),
            "truncated": record.truncated,
            "calls": record.calls,
            "grids": [
                {"name": layer.name, "rows": layer.rows, "cols": layer.cols}
                for layer in self.scenery.layers
                if layer.can_be_base
            ],
            "message": self.message(),
        }

    def message(self) -> str:
        return " ".join(str(self.words_of(finding)) for finding in self.findings)

    def step_as_first_shown(self, finding: Finding) -> int | None:
        """The player begins without the lines between calls, and counts its steps that way."""
        if finding.step is None:
            return None
        return len(self.record.ops[: finding.step].translate(None, DETAILS.encode()))

    def for_page(self) -> Json:
        record = self.record
        columns = {
            "ops": record.ops,
            "lines": record.lines,
            "notes": record.notes,
            **{f"touch_{name}": column for name, column in vars(record.touches).items()},
            **{f"variable_{name}": column for name, column in vars(record.variables).items()},
        }
        return {
            "columns": {name: _packed(column) for name, column in columns.items()},
            "texts": record.texts,
            "files": [
                {"name": file.name, "source": file.source, "offset": file.offset}
                for file in record.files
            ],
            "functions": record.functions,
            "scenery": self.scenery,
            "output": _output_of(record),
            "truncated": record.truncated,
            "ending": record.ending.kind,
            "verdict": self.verdict,
            "findings": [
                {
                    "kind": one.kind,
                    "line": one.line,
                    "step": one.step,
                    **self.words_of(one).as_json(),
                }
                for one in self.findings
            ],
        }

    def words_of(self, finding: Finding) -> Message:
        return at_line(self.record, finding.line, finding.words)


def at_line(record: Record, line: int, words: Message) -> Message:
    if not line:
        return words
    file, line = record.place_of(line)
    if file.offset:
        return Message("At line {line} of {file}: {words}", line=line, file=file.name, words=words)
    return Message("At line {line}: {words}", line=line, words=words)


def explain(record: Record, is_in_page: bool = False) -> Shown:
    findings.end_at_fault(record)
    scenery = choose_scenery(record)
    demote_minor_steps(record, scenery)
    has_finished = record.ending.kind in FINISHED
    found = [
        None
        if has_finished
        else findings.why_it_stopped(record, scenery, LIMITS.program_seconds, is_in_page),
        findings.never_called(record),
        findings.wrap_in(record, {layer.number for layer in scenery.layers}),
        findings.cut_short(record),
    ]
    return Shown(record, scenery, [finding for finding in found if finding])


def _packed(column: "array[int] | bytearray") -> str:
    return base64.b64encode(zlib.compress(column, 1)).decode()


def _output_of(record: Record) -> Json:
    """Each printed line, and the step at which it begins. Standard error comes last."""
    lines = record.output.split(b"\n", _MOST_LINES)
    is_cut = bool(lines[_MOST_LINES:] and lines.pop())
    if not lines[-1]:
        lines.pop()
    offsets = [offset for _, offset in record.printed_at]
    # What came after the last print that was recorded may have come at any later time.
    known = (
        offsets[-1]
        if record.truncated and offsets
        else -1
        if record.truncated
        else len(record.output)
    )
    steps = [0, *(min(step, len(record.ops)) for step, _ in record.printed_at)]
    starts = accumulate((len(line) + 1 for line in lines[:-1]), initial=0) if lines else iter([])
    begun = [steps[bisect_right(offsets, at)] if at <= known else len(record.ops) for at in starts]
    errors = record.errors.splitlines()[:_MOST_LINES]
    return {
        "lines": [
            _TERMINAL_CODES.sub("", line[:_LONGEST_LINE].decode(errors="replace"))
            for line in lines + errors
        ],
        "steps": begun + [len(record.ops)] * len(errors),
        "is_cut": is_cut,
    }
