"""A file that starts things by itself, and the lines of it on which they stand."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from skillprobe.extract.classify import filetypes
from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import literal
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import Context

_JSON_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"')
_TELLING_START = 40
_MOST_SEARCHES = 500


@dataclass(slots=True)
class Trigger:
    builder: ProfileBuilder
    document: Document
    context: Context
    _rows: dict[str, list[int]] | None = None
    _searches: int = 0
    _followed: set[str] = field(default_factory=set)

    def scope(self, row: int = 0, *traits: str, context: Context | None = None) -> Scope:
        return Scope(self.builder, self.document.path, context or self.context).marked(*traits).pin((row, 0))

    @contextmanager
    def automatic(self, row: int, what: str, detail: str = "") -> Iterator[Scope]:
        """A scope whose facts are `automatic`, including those of the skill's scripts that it runs."""
        scope = self.scope(row, "automatic")
        scope.record("run-automatically", (0, 0), what, detail=detail)
        called_before, self.builder.called = self.builder.called, {}
        try:
            yield scope
        finally:
            called, self.builder.called = self.builder.called, called_before
        for path, language in called.items() if self.context is Context.RUNS else ():
            self.run_file(path, language)

    def run(self, command: str, what: str, row: int | None = None) -> None:
        with self.automatic(self.row_of(command) if row is None else row, what, command) as scope:
            scope.analyse(literal(command), "bash")

    def run_file(self, path: str, language: str | None) -> None:
        self.builder.called.setdefault(path, language)
        document = self.builder.documents.get(path)
        if document is not None and path not in self._followed:
            self._followed.add(path)
            if analysers.is_program(document.language):
                language = document.language
            language = "notebook" if filetypes.is_notebook(path) else language or "bash"
            Scope(self.builder, path, Context.RUNS).marked("automatic").analyse(
                literal(document.text), language
            )

    def row_of(self, *texts: str) -> int:
        """The row of the first of these strings that can be found, however it is quoted."""
        for text in texts:
            if rows := self._quoted().get(text):
                return rows.pop(0) if len(rows) > 1 else rows[0]
            self._searches += 1
            start = text.strip().partition("\n")[0][:_TELLING_START]
            if start and self._searches < _MOST_SEARCHES and (found := self.document.text.find(start)) >= 0:
                return self.document.text.count("\n", 0, found)
        return 0

    def _quoted(self) -> dict[str, list[int]]:
        if self._rows is None:
            self._rows = {}
            for row, line in enumerate(self._searched_lines()):
                for match in _JSON_STRING.finditer(line) if '"' in line else ():
                    with suppress(ValueError):
                        self._rows.setdefault(json.loads(match[0], strict=False), []).append(row)
        return self._rows

    def _searched_lines(self) -> Sequence[str]:
        manifest = self.builder.manifest
        lines = self.document.lines
        return (
            lines[: manifest.last_line]
            if self.document.language == "markdown" and self.document.path == manifest.path
            else lines
        )
