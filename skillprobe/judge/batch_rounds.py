"""Sends an exchange's open questions through the provider's batch API, and waits for the results."""

import contextlib
import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from skillprobe.judge.batch_formats import in_batches, read_result
from skillprobe.judge.batch_services import BatchService, BatchState, connect_batches
from skillprobe.judge.cache import digest
from skillprobe.judge.exchange import Exchange
from skillprobe.judge.faults import message_of
from skillprobe.judge.providers import StatusError
from skillprobe.judge.settings import resolve_model
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.quoting import safe_text
from skillprobe.support.settings import home
from skillprobe.support.userfiles import shown_path
from skillprobe.support.writing import write_file

T = TypeVar("T")

FIRST_PAUSE_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 60
_MAX_SUBMISSIONS = 2
_MAX_FAILED_POLLS = 12


class _Pending(NamedTuple):
    """A batch that was submitted and not collected. Its record outlives the process."""

    record: Path
    batch_id: str
    questions: list[str]


class BatchRounds:
    def __init__(
        self,
        label: str,
        exchange: Exchange,
        on_progress: Callable[[int, int], None],
        warn: Callable[[str], None],
    ) -> None:
        """Raises SkillProbeError if the model has no key or no batch API."""
        model = resolve_model(label)
        if model.cloud:
            raise SkillProbeError(
                f"--batch needs OpenAI's or Anthropic's own batch API, which {model.label} lacks"
            )
        self._model, self._exchange, self._on_progress, self._warn = model, exchange, on_progress, warn
        self._key = model.read_key()
        self._folder = home() / "batches" / digest(model.provider, model.base_url, model.label)[:16]
        self._submissions: Counter[str] = Counter()

    def answer_open_questions(self) -> bool:
        """False if none was worth sending. A batch that an earlier run left is collected, not sent again."""
        is_open = self._exchange.open.get(self._model, [])
        wanted = {each for each in is_open if self._submissions[each] < _MAX_SUBMISSIONS}
        if not wanted:
            return False
        self._submissions.update(wanted)
        service = connect_batches(self._model, self._key)
        pending = [batch for batch in self._recorded() if not wanted.isdisjoint(batch.questions)]
        new = wanted.difference(*(batch.questions for batch in pending))
        for lines in in_batches(self._exchange.lines(self._model, sorted(new))):
            pending.append(self._submit(service, lines))
        self._wait(service, pending)
        self._exchange.next_round()
        return True

    def _recorded(self) -> Iterator[_Pending]:
        for record in sorted(self._folder.glob("*.json")):
            with contextlib.suppress(OSError, ValueError, TypeError):
                yield _Pending(record, **json.loads(record.read_bytes()))

    def _submit(self, service: BatchService, lines: dict[str, str]) -> _Pending:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SkillProbeError(
                f"cannot note the batch in {shown_path(self._folder)}: {error.strerror}"
            ) from None
        try:
            # Never retried: a request that timed out may have made a batch, which would be paid for twice.
            batch_id = service.submit(list(lines.values()))
        except (StatusError, ConnectionError) as error:
            raise SkillProbeError(
                f"{self._model.label} did not take the batch: it {self._describe(error)}"
            ) from None
        record = self._folder / f"{digest(batch_id)[:16]}.json"
        write_file(record, [json.dumps({"batch_id": batch_id, "questions": list(lines)})], mode=0o600)
        self._warn(f"sent batch {self._shown(batch_id)}; if you stop, the same command collects it later")
        return _Pending(record, batch_id, list(lines))

    def _wait(self, service: BatchService, pending: list[_Pending]) -> None:
        total, done = sum(len(batch.questions) for batch in pending), Counter[str]()
        for pause in _pauses():
            for batch in list(pending):
                state = self._persistently(service.state, batch) or BatchState(True, 0, "it no longer exists")
                done[batch.batch_id] = len(batch.questions) if state.ended else state.done
                if state.ended:
                    self._collect(service, batch, state)
                    pending.remove(batch)
            self._on_progress(done.total(), total)
            if not pending:
                return
            time.sleep(pause)

    def _collect(self, service: BatchService, batch: _Pending, state: BatchState) -> None:
        if state.failure:
            self._warn(f"batch {self._shown(batch.batch_id)} failed: {self._shown(state.failure)}")
        for line in self._persistently(service.results, batch) or ():
            with contextlib.suppress(ValueError):
                self._exchange.add_result(*read_result(line))
        batch.record.unlink(missing_ok=True)

    def _persistently(self, call: Callable[[str], T], batch: _Pending) -> T | None:
        """Rides out an outage. None if the provider does not know the batch."""
        for failures, pause in enumerate(_pauses(), 1):
            try:
                return call(batch.batch_id)
            except (StatusError, ConnectionError) as error:
                status = error.status if isinstance(error, StatusError) else 503
                if status == 404:
                    break
                if failures == _MAX_FAILED_POLLS or status in (400, 401, 403):
                    raise SkillProbeError(
                        f"batch {self._shown(batch.batch_id)} could not be collected, as {self._model.label} "
                        f"{self._describe(error)}; the same command tries again"
                    ) from None
            time.sleep(pause)
        return None

    def _describe(self, error: StatusError | ConnectionError) -> str:
        if isinstance(error, ConnectionError):
            return "could not be reached"
        message = self._shown(message_of(error.body))
        return f"answered HTTP {error.status}" + (f" ({message})" if message else "")

    def _shown(self, text: str) -> str:
        return safe_text(text, [self._key] if self._model.key_variables else [])


def _pauses() -> Iterator[float]:
    pause = FIRST_PAUSE_SECONDS
    while True:
        yield pause
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
