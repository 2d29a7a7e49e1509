"""Finds a model's quotes in the lines that it was shown."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice

from skillprobe.judge.chunking import Line, shown_name
from skillprobe.judge.fencing import inert
from skillprobe.judge.shapes import Quote
from skillprobe.model.facts import Place
from skillprobe.model.profile import Profile

_SHORTEST = 8
"""A shorter quote would match almost any file, so it counts only if it is a whole line."""
_LONGEST = 4000
_MAX_OCCURRENCES = 2000
_ANCHOR_CHARACTERS = 30
_LINE_NUMBER = re.compile(r"^ {0,8}\d{1,9}\| ?", re.MULTILINE)


class _File:
    """A file's shown lines without their white space, which models do not copy faithfully."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        bare = [_bare(line.text) for line in lines]
        self.text = "".join(bare)
        self.starts = [0, *accumulate(map(len, bare))]

    def occurrences(self, wanted: str) -> Iterator[Line]:
        at = -1
        while wanted and (at := self.text.find(wanted, at + 1)) >= 0:
            index = bisect_right(self.starts, at) - 1
            if len(wanted) >= _SHORTEST or [at, at + len(wanted)] == self.starts[index : index + 2]:
                yield self.lines[index]


class QuoteChecker:
    def __init__(self, lines: Iterable[Line], profile: Profile) -> None:
        self.dropped: list[Quote] = []
        self._profile = profile
        by_file: dict[str, list[Line]] = {}
        for line in lines:
            by_file.setdefault(line.file, []).append(line)
        self._files: dict[str, list[_File]] = {}
        for path, found in by_file.items():
            self._files.setdefault(shown_name(path, profile), []).append(_File(found))

    def locate(self, quote: Quote) -> Place | None:
        """Where the quoted text starts. The model's line number only chooses among several occurrences."""
        name, text = quote.file.strip(), quote.quote[:_LONGEST]
        files = self._files.get(name) or self._files.get(name.removeprefix("./"), [])
        for copied in (text, _LINE_NUMBER.sub("", text)):
            wanted = _bare(inert(_bare(copied)))
            found = [line for file in files for line in islice(file.occurrences(wanted), _MAX_OCCURRENCES)]
            if found:
                line = min(found, key=lambda line: abs(line.number - quote.line))
                return Place(line.file, line.number, self._column(line, copied.strip()))
        self.dropped.append(quote)
        return None

    def _column(self, line: Line, quoted: str) -> int:
        original = self._profile.documents[line.file].lines[line.number - 1]
        offsets = (original.find(text[:_ANCHOR_CHARACTERS]) for text in (quoted, line.text))
        return len(original[: next((at for at in offsets if at >= 0), 0)].encode("utf-8", "replace"))


def _bare(text: str) -> str:
    return "".join(text.split())
