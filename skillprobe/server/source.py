"""A skill's files as a browser may show them: secrets redacted, hidden characters named."""

import unicodedata
from dataclasses import dataclass
from itertools import groupby

from skillprobe.extract.profile import quotable_profile
from skillprobe.model.bundle import Bundle
from skillprobe.server.schemas import HiddenText, SourceFile, SourceLine, SourcePage
from skillprobe.support.quoting import is_invisible, redact, shown_files

PAGE_LINES = 1000
PAGE_CHARACTERS = 400_000
LINE_CHARACTERS = 20_000
_TAG_OFFSET = 0xE0000


@dataclass(frozen=True)
class Text:
    lines: list[str]
    secrets: list[str]

    def shown(self, number: int) -> SourceLine:
        # Redacting comes before cutting, or a cut could leave half a secret unrecognised.
        line = redact(self.lines[number - 1], self.secrets).removesuffix("\r")
        omitted = max(0, len(line) - LINE_CHARACTERS)
        return SourceLine(number=number, parts=self._parts(line[:LINE_CHARACTERS]), omitted=omitted)

    def cost(self, number: int) -> int:
        return min(len(self.lines[number - 1]), LINE_CHARACTERS)

    def _parts(self, line: str) -> list[str | HiddenText]:
        if line.isascii() and line.replace("\t", " ").isprintable():
            return [line]
        runs = ((hidden, "".join(run)) for hidden, run in groupby(line, is_invisible))
        return [_hidden(run) if hidden else run for hidden, run in runs]


class SourceViewer:
    """Paths are redacted and escaped, as they are in findings."""

    def __init__(self, bundle: Bundle) -> None:
        profile = quotable_profile(bundle)
        documents, self._secrets = profile.documents, profile.secrets
        order = sorted(bundle.files, key=lambda path: (path != bundle.manifest, path))
        paths = shown_files(order, self._secrets)
        self._documents = {name: documents[path] for name, path in paths.items() if path in documents}
        self.contents = {name: bundle.files[path] for name, path in paths.items()}

    def files(self) -> list[SourceFile]:
        return [
            SourceFile(path=path, size=len(data), readable=path in self._documents)
            for path, data in self.contents.items()
        ]

    def text(self, path: str) -> Text | None:
        if (document := self._documents.get(path)) is None:
            return None
        lines = document.lines if document.lines[-1] else document.lines[:-1]
        return Text(lines, [secret for secret in self._secrets if secret in document.text])

    def page(self, path: str, start: int) -> SourcePage | None:
        if (text := self.text(path)) is None:
            return None
        lines, spent = [], 0
        for number in range(start, min(start + PAGE_LINES, len(text.lines) + 1)):
            lines.append(text.shown(number))
            if (spent := spent + text.cost(number)) > PAGE_CHARACTERS:
                break
        return SourcePage(path=path, total_lines=len(text.lines), lines=lines)


def _hidden(run: str) -> HiddenText:
    spelled = (ord(character) - _TAG_OFFSET for character in run)
    return HiddenText(
        code=f"U+{ord(run[0]):04X}",
        name=unicodedata.name(run[0], "a control or unassigned character").lower(),
        count=len(run),
        reads="".join(chr(code) for code in spelled if 0x20 <= code < 0x7F),
    )
