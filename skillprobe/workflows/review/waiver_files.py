"""Reads a waiver file, and adds to it without disturbing what people wrote."""

import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeVar

import yaml
from pydantic import TypeAdapter

from skillprobe.model.review import ChainWaiver, Waiver, WaiverFile
from skillprobe.support.userfiles import LOADER, load_yaml, read_user_text
from skillprobe.support.writing import locked, write_file

Entry = TypeVar("Entry", Waiver, ChainWaiver)
Section = Literal["waivers", "chains"]

_HEADER = "schema_version: 1\n"
_NEXT_SECTION = re.compile(r"^(#.*\n)*\w", re.MULTILINE)


def read_waiver_file(path: Path) -> WaiverFile:
    file: WaiverFile | None = load_yaml(path, TypeAdapter(WaiverFile | None))
    return file or WaiverFile()


def append_entries(path: Path, section: Section, wanted: Sequence[Entry]) -> list[Entry]:
    """Returns those that the file did not have. Only a layout that can't be added to loses its comments."""
    with locked(path):
        file = read_waiver_file(path) if path.exists() else WaiverFile()
        kept: Sequence[Entry] = getattr(file, section)
        added: list[Entry] = [entry for entry in dict.fromkeys(wanted) if entry not in kept]
        if added:
            file = file.model_copy(update={section: (*kept, *added)})
            longer = _with_entries(read_user_text(path) if path.exists() else "", section, added)
            write_file(path, [longer if _reads_as(longer, file) else _written_anew(file)])
    return added


def _with_entries(text: str, section: Section, entries: Sequence[Waiver | ChainWaiver]) -> str:
    text = text.rstrip("\n") + "\n" if text.strip() else ""
    if (start := re.search(rf"^{section} *:.*\n", text, re.MULTILINE)) is None:
        header = "" if "schema_version" in text else _HEADER
        return f"{text}{header}{section}:\n{_items(entries, '  ')}"
    end = following.start() if (following := _NEXT_SECTION.search(text, start.end())) else len(text)
    first_item = re.search(r"^( *)- ", text[start.end() : end], re.MULTILINE)
    return text[:end] + _items(entries, first_item[1] if first_item else "  ") + text[end:]


def _reads_as(text: str, file: WaiverFile) -> bool:
    with suppress(yaml.YAMLError, ValueError):
        read = WaiverFile.model_validate(yaml.load(text, LOADER))
        return (read.waivers, read.chains) == (file.waivers, file.chains)
    return False


def _written_anew(file: WaiverFile) -> str:
    sections: dict[Section, Sequence[Waiver | ChainWaiver]] = {"waivers": file.waivers, "chains": file.chains}
    return _HEADER + "".join(f"{name}:\n{_items(held, '  ')}" for name, held in sections.items() if held)


def _items(entries: Sequence[Waiver | ChainWaiver], indent: str) -> str:
    texts = (
        yaml.safe_dump(
            [entry.model_dump(exclude_defaults=True)], sort_keys=False, allow_unicode=True, width=200
        )
        for entry in entries
    )
    return textwrap.indent("".join(texts), indent)
