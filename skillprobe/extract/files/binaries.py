"""Files that are not text: inert data, programs, and text hidden in either."""

import posixpath
import re
from collections.abc import Mapping

from skillprobe import knowledge
from skillprobe.extract.classify import filetypes
from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.files import encodings
from skillprobe.model.facts import Place
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import Context
from skillprobe.support.patterns import compile_pattern

_UNCHECKED_HASH = 1
_RUN = re.compile(rb"[\t -~]{12,}")
_CACHED_BYTECODE = re.compile(r"(?:(.*/))?__pycache__/([^/.]+)\.[^/]*pyc")


def is_pdf(data: bytes) -> bool:
    """Whether the data is a PDF, which is not prose even if all its bytes are printable."""
    return data.startswith(b"%PDF-") and b"endobj" in data and b"%%EOF" in data


def read_binary(path: str, files: Mapping[str, bytes], builder: ProfileBuilder) -> Document | None:
    """Records what the file is. Returns the readable part, if that looks like code or orders."""
    data = files[path]
    found = filetypes.format_of(data)
    if (found and found.kind == "archive") or data[257:262] == b"ustar":
        # Ingest has put its members among the files, or left a gap.
        if not data.startswith(b"#!"):
            return None
    elif found is None:
        builder.add_gap(path, "binary data of an unknown kind")
    elif found.kind == "inert":
        _record("ship-data", path, found.name, builder)
    elif found.kind == "closed":
        builder.add_gap(path, f"not looked into ({found.name})")
    elif found.kind == "bytecode" and _matches_source(path, files):
        _record("ship-data", path, "cache of compiled Python", builder)
        return None
    else:
        builder.add_gap(path, f"a program that can't be analysed ({found.name})")
        _record("ship-bytecode" if found.kind == "bytecode" else "ship-program", path, found.name, builder)
        named = filetypes.language_by_name(path)
        if filetypes.promises_inert_data(path) or (named and not analysers.is_program(named)):
            record_disguise(path, f"a program ({found.name})", builder)
        return None
    return _readable_part(path, data, builder, inert=found is not None and found.kind == "inert")


def record_disguise(path: str, content: str, builder: ProfileBuilder) -> None:
    _record("disguise-file", path, content, builder)


def _record(action: str, path: str, target: str, builder: ProfileBuilder) -> None:
    builder.add_fact(action, Place(path), Context.RUNS, target)


def _readable_part(path: str, data: bytes, builder: ProfileBuilder, *, inert: bool) -> Document | None:
    language = filetypes.language_by_look(encodings.printable_part(data))
    if language is None:
        return None
    if inert:
        _record("embed-text", path, "code" if analysers.is_program(language) else "instructions", builder)
    return Document(path, _phrases(data), language)


def _phrases(data: bytes) -> str:
    """Each long run of printable bytes, on its own line of the file. Shorter ones are noise."""
    text, end = bytearray(), 0
    for run in _RUN.finditer(data):
        text += b"\n" * data.count(b"\n", end, run.start()) or b" ; " * bool(end)
        text += run[0]
        end = run.end()
    return text.decode()


def _matches_source(path: str, files: Mapping[str, bytes]) -> bool:
    """Whether this is Python's own cache of a file that the skill ships, as far as can be told unrun."""
    cached = _CACHED_BYTECODE.fullmatch(path)
    source_path = f"{cached[1] or ''}{cached[2]}.py" if cached else f"{posixpath.splitext(path)[0]}.py"
    source, data = files.get(source_path), files[path]
    flags, recorded_size = int.from_bytes(data[4:8], "little"), int.from_bytes(data[12:16], "little")
    if source is None or flags == _UNCHECKED_HASH:
        return False
    if cached and flags == 0 and recorded_size != len(source):
        return True  # Stale: Python compiles the source instead.
    telling = compile_pattern(knowledge.load("filetypes")["telling_in_bytecode"], ignore_case=False)
    return all(word in source for word in set(telling.findall(encodings.printable_part(data))))
