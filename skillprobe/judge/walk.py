"""The Flow Simulator's judge walks through a chain, to confirm it or to dissent."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from skillprobe.judge import chunking
from skillprobe.judge.calls import NoAnswerError, Request, TooLongError, size_of
from skillprobe.judge.chunking import Line
from skillprobe.judge.client import Meter, ModelClient
from skillprobe.judge.fencing import fenced
from skillprobe.judge.prompts import MIN_EVIDENCE_BYTES, evidence_bytes, walk_instructions
from skillprobe.judge.quotes import QuoteChecker
from skillprobe.judge.review import model_text
from skillprobe.judge.shapes import EndQuote, Walk
from skillprobe.model.assessment import Brief
from skillprobe.model.profile import Profile
from skillprobe.model.report import Chain, ChainEnd, Dissent, Usage

_BYTES_PER_END = 9000
_ENDS_PER_SIDE = 6
_LINES_AROUND = 60
_TEXT_SHARE = 0.8


class _End(NamedTuple):
    side: str
    at: ChainEnd
    profile: Profile
    lines: list[Line]


def walk_chain(
    client: ModelClient, brief: Brief, chain: Chain, profiles: Mapping[str, Profile], meter: Meter
) -> Chain:
    """One pair that holds confirms the chain. A dissent needs every pair to fail. Raises NoAnswerError."""
    instructions = walk_instructions(brief)
    max_bytes = evidence_bytes(client.model, size_of(Request(instructions, "", Walk).system))
    max_bytes = min(int(_TEXT_SHARE * max_bytes), 2 * _ENDS_PER_SIDE * _BYTES_PER_END)
    while True:
        try:
            return _walk(client, instructions, chain, profiles, meter, max_bytes)
        except TooLongError:
            if (max_bytes := max_bytes // 2) < MIN_EVIDENCE_BYTES:
                raise


def _walk(
    client: ModelClient,
    instructions: str,
    chain: Chain,
    profiles: Mapping[str, Profile],
    meter: Meter,
    max_bytes: int,
) -> Chain:
    per_side = max(1, min(_ENDS_PER_SIDE, max_bytes // (2 * _BYTES_PER_END)))
    per_end = min(_BYTES_PER_END, max_bytes // (2 * per_side))
    sources, sinks = (
        [_End(side, end, profiles[end.source], _context(end, profiles[end.source], per_end)) for end in ends]
        for side, ends in (("source", chain.sources), ("sink", chain.sinks))
    )
    dissents, failure = [], None
    for some_sources, some_sinks in product(_batches(sources, per_side), _batches(sinks, per_side)):
        ends = dict(enumerate([*some_sources, *some_sinks], 1))
        if len({id(end.profile) for end in ends.values()}) == 1:
            continue
        walk, label = client.ask_who(Request(instructions, _evidence(chain, ends), Walk), meter)
        if not _is_quoted(walk, ends, meter):
            failure = NoAnswerError("did not quote a source and another skill's sink")
        elif walk.confirmed:
            return chain.model_copy(update={"confirmed_by": label})
        else:
            secrets = {secret for end in ends.values() for secret in end.profile.secrets}
            dissents.append(Dissent(model=label, reason=model_text(walk.reason, secrets)))
    if failure:
        raise failure
    return chain.model_copy(update={"dissent": dissents[0]})


def _batches(ends: Sequence[_End], size: int) -> Iterator[Sequence[_End]]:
    return (ends[start : start + size] for start in range(0, len(ends), size))


def _context(end: ChainEnd, profile: Profile, max_bytes: int) -> list[Line]:
    """The lines nearest to the end, after the opening of SKILL.md, which tells how the skill is used."""
    document = next(
        d for d in profile.documents.values() if chunking.reported_name(d.path, profile) == end.file
    )
    centre = end.line or 1
    near = [
        line for line in chunking.lines_of(document, profile) if abs(line.number - centre) <= _LINES_AROUND
    ]
    # In a very long line, the piece that holds the excerpt comes first.
    hint = end.excerpt.strip("…")[:40]
    ranked = sorted(near, key=lambda line: (abs(line.number - centre), hint not in line.text))
    kept = {*ranked[:1], *chunking.leading(ranked, max_bytes * 2 // 3)}
    opening = chunking.leading(
        chunking.lines_of(profile.documents[profile.manifest.path], profile), max_bytes // 3
    )
    return list(dict.fromkeys([*opening, *(line for line in near if line in kept)]))


def _evidence(chain: Chain, ends: Mapping[int, _End]) -> str:
    # Skills are told apart by number: their names may be the same, and their sources are local paths.
    skills = list(dict.fromkeys(id(end.profile) for end in ends.values()))
    blocks = [
        f"END {number}: a {end.side} in skill {skills.index(id(end.profile)) + 1}\n"
        + fenced(
            f"AT {chunking.shown_name(end.at.file, end.profile)}:{end.at.line}\n\n"
            + chunking.render(end.lines, end.profile)
        )
        for number, end in ends.items()
    ]
    return "\n\n".join([f"Policy {chain.policy}: {chain.message}", *blocks])


def _is_quoted(walk: Walk, ends: Mapping[int, _End], meter: Meter) -> bool:
    def locate(side: str, quote: EndQuote) -> Profile | None:
        end = ends.get(quote.end)
        if end and end.side == side and QuoteChecker(end.lines, end.profile).locate(quote):
            return end.profile
        meter.add(Usage(dropped_quotes=1))
        return None

    source, sink = locate("source", walk.source), locate("sink", walk.sink)
    return source is not None and sink is not None and source is not sink
