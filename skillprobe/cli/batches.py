"""The options with which a model is asked through files, or only priced."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skillprobe.cli.common import check_writable, tell, write_result
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.userfiles import shown_path

if TYPE_CHECKING:
    from skillprobe.judge.exchange import Exchange
    from skillprobe.model.runs import CostEstimate

WriteRequestsOption = Annotated[
    Path | None,
    typer.Option(
        "--write-requests",
        metavar="FILE",
        help="Write the model's open questions as a batch. Nothing is sent.",
    ),
]
ReadAnswersOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--read-answers",
        metavar="FILE",
        help="Take the model's answers from a batch's results. May be repeated.",
    ),
]
EstimateOption = Annotated[
    bool, typer.Option("--estimate", help="Tell what the model would cost. It is not asked.")
]


def check_estimate(model: str | None, output_format: str, *, batched: bool) -> str:
    """Returns the model."""
    if model is None:
        raise SkillProbeError("--estimate needs --model")
    if output_format not in ("text", "json"):
        raise SkillProbeError("--estimate is written as text or json")
    if batched:
        raise SkillProbeError("--estimate asks nothing, so it goes with no option for batches")
    return model


def write_estimate(estimate: "CostEstimate", output_format: str, output: Path | None) -> None:
    from skillprobe.report.marketplace.history import estimate_text

    as_json = output_format == "json"
    write_result(estimate.model_dump_json(indent=2) + "\n" if as_json else estimate_text(estimate), output)


@contextmanager
def exchanging(
    requests: Path | None,
    answers: Sequence[Path] | None,
    output: Path | None,
    *,
    has_model: bool,
    batch: bool = False,
    keep: bool = True,
) -> Iterator["Exchange | None"]:
    """Reads the answers before the run, and writes the questions after it. None if neither is asked for."""
    if requests is None and not answers and not batch:
        yield None
        return
    if not has_model:
        option = "--batch" if batch else "--write-requests" if requests else "--read-answers"
        raise SkillProbeError(f"{option} needs --model, such as openai:NAME")
    if batch and requests:
        raise SkillProbeError(
            "--batch sends the questions and --write-requests sends nothing: give one of them"
        )
    check_writable(requests)
    for written, others in ((requests, [*(answers or ()), output]), (output, answers or ())):
        if written and written.resolve() in (other.resolve() for other in others if other):
            raise SkillProbeError(
                f"{shown_path(written)} is named twice, and one use would overwrite the other"
            )

    from skillprobe.judge.batch_files import read_answers
    from skillprobe.judge.exchange import Exchange

    with Exchange(keep=keep) as exchange:
        for path in answers or ():
            read_answers(exchange, path, lambda message: tell(f"skillprobe: {message}"))
        yield exchange
        for message in _conclude(exchange, requests):
            tell(f"skillprobe: {message}")


def _conclude(exchange: "Exchange", requests: Path | None) -> Iterator[str]:
    from skillprobe.judge.batch_files import numbered, write_requests
    from skillprobe.report.terminal import counted

    files = write_requests(exchange, requests) if requests else []
    waiting = sum(map(len, exchange.open.values()))
    if waiting and exchange.unused:
        yield (
            f"no question of this run matches {counted(len(exchange.unused), 'answer')}; the command, "
            "the model, the skills and SkillProbe's version must be those that wrote the requests"
        )
    elif exchange.unused:
        yield (
            f"did not use {counted(len(exchange.unused), 'answer')}, to questions that this run does not "
            "have or that were answered before; scan --no-cache sets earlier answers aside"
        )
    for file in files:
        yield f"wrote {counted(file.questions, 'question')} for {file.model} to {shown_path(file.path)}"
    if requests and (stale := numbered(requests, max(len(files), 1) + 1)).exists():
        yield f"{shown_path(stale)} is not from this run: don't send it again"
    if exchange.held_back:
        yield "further questions did not fit within --max-tokens or --max-cost"
    elif not waiting:
        yield "no question is left"
    elif not files:
        yield f"{counted(waiting, 'question')} left; --write-requests FILE writes what is open"
