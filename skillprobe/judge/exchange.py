"""Questions and answers that travel in batches, so that a run needs neither a key nor a connection."""

import contextlib
import json
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, Self

from skillprobe.judge.batch_formats import BatchResult, read_reply, request_line
from skillprobe.judge.budget import ModelBudget
from skillprobe.judge.cache import digest
from skillprobe.judge.calls import ModelReply, RefusedError, Request, TooLongError, UnansweredError
from skillprobe.judge.client import TOO_LONG, Meter
from skillprobe.judge.faults import CallFault, classify, message_of
from skillprobe.judge.providers import StatusError
from skillprobe.judge.settings import Model, Tokens
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import Usage
from skillprobe.support.quoting import safe_text
from skillprobe.support.settings import home
from skillprobe.support.writing import write_file

_ID_CHARACTERS = 40


def request_id(model: Model, request: Request[Any]) -> str:
    """The same on every machine and in every run. It depends on no path, and can't be read backwards."""
    settings = (model.label, model.name, model.effort, model.temperature)
    return digest(*settings, request.system, request.user, request.output_tokens)[:_ID_CHARACTERS]


class Exchange:
    """The results that have come back, and the questions that a run found open. Safe to share among threads.

    With `keep`, results stay on disk, since a later round's questions follow from those of earlier ones.
    """

    def __init__(self, *, keep: bool = True) -> None:
        self._folder = home() / "answers" / "batches" if keep else None
        self._results: dict[str, BatchResult] = {}
        self._lock = threading.Lock()
        self._spool: IO[bytes] | None = None
        self._offsets: dict[Model, dict[str, int]] = {}
        self.held_back = False
        """Whether a limit on tokens or cost kept a question out."""
        self.unused: set[str] = set()
        """The results that are new in this run, and that no question has asked for."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._spool:
            self._spool.close()

    def add_result(self, request_id: str, result: BatchResult) -> None:
        """A failure that is worth another try never replaces an answer."""
        earlier = self._find(request_id)
        if earlier == result or (earlier and _is_final(earlier) and not _is_final(result)):
            return
        self._results[request_id] = result
        self.unused.add(request_id)
        if _is_final(result) and (path := self._path(request_id)):
            with contextlib.suppress(OSError, SkillProbeError):
                path.parent.mkdir(parents=True, exist_ok=True)
                write_file(path, [json.dumps(result)], mode=0o600)

    def take_result(self, request_id: str) -> BatchResult | None:
        self.unused.discard(request_id)
        return self._find(request_id)

    def add_question(self, model: Model, request_id: str, line: str) -> None:
        """A marketplace's questions may not fit in memory, so they wait in a temporary file."""
        with self._lock:
            self._spool = self._spool or tempfile.TemporaryFile()  # noqa: SIM115 - closed on exit
            self._offsets.setdefault(model, {})[request_id] = self._spool.seek(0, 2)
            self._spool.write(f"{line}\n".encode("ascii"))

    @property
    def open(self) -> dict[Model, list[str]]:
        """The ids of each model's open questions. Their order says nothing about the skills."""
        models = sorted(self._offsets, key=lambda model: model.label)
        return {model: sorted(self._offsets[model]) for model in models}

    def lines(self, model: Model, ids: list[str]) -> Iterator[tuple[str, str]]:
        for each in ids:
            assert self._spool is not None
            self._spool.seek(self._offsets[model][each])
            yield each, self._spool.readline().decode("ascii").rstrip()

    def next_round(self) -> None:
        self._offsets.clear()

    def _find(self, request_id: str) -> BatchResult | None:
        if request_id not in self._results and (path := self._path(request_id)):
            with contextlib.suppress(OSError, ValueError, TypeError):
                return BatchResult(*json.loads(path.read_bytes()))
        return self._results.get(request_id)

    def _path(self, request_id: str) -> Path | None:
        # An id from a file is not trusted as a file's name.
        name = digest(request_id)
        return self._folder / name[:2] / f"{name}.json" if self._folder else None


class BatchTransport:
    """Answers from the exchange's results, and leaves any other question open there."""

    def __init__(self, model: Model, exchange: Exchange, budget: ModelBudget) -> None:
        if model.provider not in ("anthropic", "openai"):
            raise SkillProbeError(f"{model.label} has no batch format: name an openai: or anthropic: model")
        self._model, self._exchange, self._budget = model, exchange, budget

    @property
    def budget_spent(self) -> bool:
        return self._budget.spent

    def send(self, request: Request[Any], meter: Meter) -> ModelReply:
        key = request_id(self._model, request)
        result = self._exchange.take_result(key)
        if result is None:
            problem = "has not answered yet"
        elif result.status != 200:
            if (fault := _fault(result)) is CallFault.TOO_LONG:
                raise TooLongError(TOO_LONG)
            if fault is CallFault.FILTERED:
                raise RefusedError(message_of(result.body))
            problem = f"has not answered yet: its request failed ({safe_text(message_of(result.body), ())})"
        elif reply := read_reply(result.body, request):
            used = reply.tokens or Tokens(0, 0)
            cost = self._model.cost(used)
            meter.add(Usage(calls=1, input_tokens=used.input, output_tokens=used.output, cost=cost))
            return reply
        else:
            problem = "has not answered yet: its result holds no reply"
        # What a question will use is not known in this run, so it keeps all that it reserves.
        longest = request.output_tokens or self._model.output_tokens
        try:
            with self._budget.reserve(self._model, request.expected_tokens, longest) as reservation:
                line = request_line(self._model, key, request, reservation.tokens.output)
        finally:
            self._exchange.held_back |= self._budget.spent
        self._exchange.add_question(self._model, key, json.dumps(line))
        raise UnansweredError(problem)

    def stop(self) -> None:
        pass


def _fault(result: BatchResult) -> CallFault:
    return classify(StatusError(result.status, result.body, {}), key_has_worked=True)


def _is_final(result: BatchResult) -> bool:
    """Whether the same request would only get the same result."""
    if result.status == 200:
        return isinstance(result.body, dict) and ("choices" in result.body or "content" in result.body)
    return _fault(result) in (CallFault.TOO_LONG, CallFault.FILTERED)
