"""Writes open questions to files in a provider's batch format, and reads the results that come back."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from skillprobe.judge.batch_formats import in_batches, read_result
from skillprobe.judge.exchange import Exchange
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.userfiles import shown_path, user_lines
from skillprobe.support.writing import write_file


class RequestFile(NamedTuple):
    path: Path
    model: str
    questions: int


def write_requests(exchange: Exchange, path: Path) -> list[RequestFile]:
    """A provider takes one model and a limited size to a batch, so further batches go beside `path`.

    With no open question, the file is emptied: what it held must not be sent again.
    """
    written: list[RequestFile] = []
    for model, ids in exchange.open.items():
        for batch in in_batches(exchange.lines(model, ids)):
            target = numbered(path, len(written) + 1)
            as_body = model.provider == "anthropic" and path.suffix == ".json"
            write_file(target, _api_body(batch.values()) if as_body else (f"{n}\n" for n in batch.values()))
            written.append(RequestFile(target, model.label, len(batch)))
    if not written:
        write_file(path, [])
    return written


def numbered(path: Path, number: int) -> Path:
    """The file for a run's batch of that number, from 1."""
    return path if number == 1 else path.with_name(f"{path.stem}.{number}{path.suffix}")


def _api_body(lines: Iterable[str]) -> Iterator[str]:
    yield '{"requests": [\n'
    yield ",\n".join(lines)
    yield "\n]}\n"


def read_answers(exchange: Exchange, path: Path, warn: Callable[[str], None]) -> None:
    """A bad line among good ones only leaves its question open. A file of bad lines is an error."""
    read, faults = 0, []
    for number, line in enumerate(user_lines(path), 1):
        if not line.strip():
            continue
        try:
            exchange.add_result(*read_result(json.loads(line)))
            read += 1
        except (json.JSONDecodeError, RecursionError):
            faults.append(f"line {number}: it is not one whole JSON object")
        except ValueError as error:
            faults.append(f"line {number}: {error}")
    if faults and not read:
        raise SkillProbeError(f"{shown_path(path)} is not a batch's results in JSON Lines: {faults[0]}")
    if faults:
        more = f" (and {len(faults) - 1:,} more lines)" if len(faults) > 1 else ""
        warn(f"{shown_path(path)}: skipped {faults[0]}{more}")
