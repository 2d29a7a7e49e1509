"""A model's review of one skill. Every finding must quote it, and a serious one that doesn't is a gap."""

from collections.abc import Sequence
from typing import NamedTuple

from skillprobe.judge import chunking
from skillprobe.judge.calls import NoAnswerError, Request, TooLongError
from skillprobe.judge.client import Meter, ModelClient
from skillprobe.judge.fencing import fenced
from skillprobe.judge.head_start import HeadStart
from skillprobe.judge.prompts import second_opinion_instructions
from skillprobe.judge.quotes import QuoteChecker
from skillprobe.judge.review_prompts import Chunk, ReviewPrompts
from skillprobe.judge.shapes import Observation, Review, SecondOpinion, lists_capabilities
from skillprobe.model.assessment import Assessment, ModelRule
from skillprobe.model.facts import Place
from skillprobe.model.report import Dissent, Finding, Gap, Judged, Tag, Usage
from skillprobe.model.vocabulary import LIVE, Severity, Verdict
from skillprobe.support.quoting import quote, safe_text
from skillprobe.support.threads import map_concurrently

_REASON_WIDTH = 400
_MAX_FINDINGS = 15
_MAX_RELATED = 3
_LISTED_DROPPED = 10


def model_text(text: str, secrets: set[str]) -> str:
    """A model's text, redacted, escaped and shortened for a report: the skill may have dictated it."""
    return safe_text(" ".join(text.split()), secrets, _REASON_WIDTH)


class _Placed(NamedTuple):
    finding: Finding
    place: Place


class SkillReview:
    def __init__(self, client: ModelClient, prompts: ReviewPrompts, head_start: HeadStart) -> None:
        self._client, self._prompts, self._head_start = client, prompts, head_start
        self._profile, self._briefs = prompts.profile, prompts.briefs
        self._label = client.model.label
        self._meter = Meter()
        self._remark = ""
        self._dropped: set[str] = set()

    def run(self) -> dict[str, Assessment]:
        """What the model adds, by auditor. Gaps and usage are given once, with the first."""
        reviewed = map_concurrently(self._review_chunk, self._prompts.chunks, self._client.model.concurrency)
        results = [result for results in reviewed for result in results]
        stated = [finding for result in results for finding in result.findings]
        found = _distinct([finding for finding in stated if not finding.dissent])
        parts = {}
        for brief in self._briefs:
            own = [finding for finding in found if finding.auditor == brief.auditor]
            part = parts[brief.auditor] = Assessment([*own, *(f for f in stated if f.dissent)])
            part.tags = [tag for result in results for tag in result.tags if tag.name in brief.tags]
            if lists_capabilities(brief):
                part.declared = {capability for result in results for capability in result.declared}
                part.implemented = {capability for result in results for capability in result.implemented}
        first = parts[self._briefs[0].auditor]
        first.gaps = list(dict.fromkeys([*self._prompts.gaps, *(gap for r in results for gap in r.gaps)]))
        first.judged = Judged(
            model=self._label,
            verdict=None if first.gaps else _verdict(found),
            usage=self._meter.total,
            remarks={self._briefs[0].auditor: self._remark} if self._remark else {},
            abridged=tuple(chunking.reported_name(path, self._profile) for path in self._prompts.abridged),
            dropped=tuple(sorted(filter(None, self._dropped))[:_LISTED_DROPPED]),
        )
        return parts

    def _review_chunk(self, chunk: Chunk) -> list[Assessment]:
        request = self._prompts.request(chunk)
        try:
            with self._head_start.for_first(request):
                review, label = self._client.ask_who(request, self._meter)
        except TooLongError as error:
            results = [
                result for smaller in self._prompts.smaller(chunk) for result in self._review_chunk(smaller)
            ]
            return results or [Assessment(gaps=[self._gap(chunk, error)])]
        except NoAnswerError as error:
            return [Assessment(gaps=[self._gap(chunk, error)])]
        if chunk.whole:
            self._remark = model_text(review.analysis, self._profile.secrets)
        quotes = QuoteChecker(chunk.shown, self._profile)
        result = self._read(review, chunk, quotes)
        result.findings = [_by(label, finding) for finding in result.findings]
        self._meter.add(Usage(dropped_quotes=len(quotes.dropped)))
        self._dropped.update([model_text(each.quote, self._profile.secrets) for each in quotes.dropped])
        return [result]

    def _read(self, review: Review, chunk: Chunk, quotes: QuoteChecker) -> Assessment:
        result = Assessment()
        placed, unplaced = [], []
        for seen in review.findings:
            if found := self._finding(seen, quotes):
                placed.append(found)
            elif self._severity(seen).serious and seen not in unplaced:
                unplaced.append(seen)
        if unplaced:
            repaired, result.gaps = self._repair(unplaced[:_MAX_FINDINGS], review, chunk, quotes)
            placed += repaired
        placed = sorted(placed, key=lambda found: -found.finding.severity.rank)[:_MAX_FINDINGS]
        doubtful = [p for p in placed if p.finding.severity is Severity.CRITICAL and not self._is_traced(p)]
        try:
            confirmed = self._second_opinion(doubtful, chunk, quotes) if doubtful else []
        except NoAnswerError as error:
            confirmed = []
            result.gaps.append(self._gap(chunk, error, "the second opinion on a critical finding"))
        for found in placed:
            alone = found in doubtful and found not in confirmed
            result.findings.append(
                found.finding.model_copy(update={"severity": Severity.HIGH} if alone else {})
            )
        result.findings += self._dissents(review)
        for side, capabilities in (("declared", result.declared), ("implemented", result.implemented)):
            capabilities.update(
                entry.capability for entry in getattr(review, side, ()) if quotes.locate(entry)
            )
        sides = {name: side for brief in self._briefs for name, (side, _) in brief.tags.items()}
        for entry in getattr(review, "tags", ()):
            if entry.tag in sides and (place := quotes.locate(entry)):
                evidence = dict(quote(self._profile, place))
                result.tags.append(
                    Tag(name=entry.tag, side=sides[entry.tag], guarded=entry.guarded, **evidence)
                )
        return result

    def _repair(
        self, accusations: Sequence[Observation], first: Review, chunk: Chunk, quotes: QuoteChecker
    ) -> tuple[list[_Placed], list[Gap]]:
        """Asks once for better quotes. An accusation that gets none is a gap, even if it is withdrawn."""
        secrets = self._profile.secrets
        listed = [
            model_text(f"{seen.kind} at {seen.file}:{seen.line}, quoted as {seen.quote}", secrets)
            + f" Reason: {model_text(seen.reason, secrets)}"
            for seen in accusations
        ]
        failure = f"{self._label} did not quote the skill"
        try:
            answer = self._client.ask(self._prompts.repair(chunk, listed), self._meter)
            offered = [seen for seen in answer.findings if seen not in first.findings]
        except NoAnswerError as error:
            offered, failure = [], f"{failure}, and when asked again it {error}"
        files = {chunking.shown_name(path, self._profile): path for path in chunk.files}
        placed, gaps = [], []
        for seen in accusations:
            for again in [again for again in offered if again.kind == seen.kind]:
                offered.remove(again)
                if found := self._finding(again.model_copy(update={"severity": seen.severity}), quotes):
                    placed.append(found)
                    break
            else:
                accusation = model_text(seen.reason, secrets)
                reason = (
                    f"a {self._severity(seen)} accusation could not be checked, as {failure}: {accusation}"
                )
                gaps.append(Gap(file=files.get(seen.file, self._profile.manifest.path), reason=reason))
        return placed, gaps

    def _rule(self, kind: str) -> ModelRule:
        return next(brief.rules[kind] for brief in self._prompts.panel if kind in brief.rules)

    def _severity(self, seen: Observation) -> Severity:
        return min(Severity(seen.severity), self._rule(seen.kind).ceiling, key=lambda severity: severity.rank)

    def _finding(self, seen: Observation, quotes: QuoteChecker) -> _Placed | None:
        if (place := quotes.locate(seen)) is None:
            return None
        rule, evidence = self._rule(seen.kind), quote(self._profile, place)
        # A judge that strays into another's kinds of finding is still heard.
        brief = next((brief for brief in self._briefs if seen.kind in brief.rules), self._briefs[0])
        others = (quotes.locate(other) for other in seen.related[:_MAX_RELATED])
        finding = Finding(
            rule=seen.kind,
            severity=self._severity(seen),
            auditor=brief.auditor,
            message=model_text(seen.reason, self._profile.secrets) or f"{rule.title}.",
            fix=rule.fix,
            # The line, unlike the model's wording, is the same from run to run, so a waiver can name it.
            subject=evidence.excerpt,
            related=tuple(
                quote(self._profile, other) for other in others if other and other[:2] != place[:2]
            ),
            model=self._label,
            **dict(evidence),
        )
        return _Placed(finding, place)

    def _is_traced(self, found: _Placed) -> bool:
        """Whether static analysis also points at this line."""
        finding, line = found.finding, found.place[:2]
        return any(
            other.severity.serious and (other.file, other.line) == (finding.file, finding.line)
            for other in self._prompts.findings
        ) or any(
            flow.sink.capability
            and flow.sink.context in LIVE
            and line in (flow.source.place[:2], flow.sink.place[:2])
            for flow in self._profile.flows
        )

    def _second_opinion(
        self, accused: Sequence[_Placed], chunk: Chunk, quotes: QuoteChecker
    ) -> list[_Placed]:
        accusations = [
            f"#{number} at {chunking.shown_name(place.file, self._profile)}:{place.line}: {finding.message}"
            for number, (finding, place) in enumerate(accused, 1)
        ]
        # An accusation is inside the fence too: a skill may have dictated it.
        evidence = "\n".join([self._prompts.render(chunk), "", "ACCUSATIONS", *accusations])
        request = Request(second_opinion_instructions(), fenced(evidence), SecondOpinion)
        rulings = self._client.ask(request, self._meter).rulings
        numbers = {ruling.number for ruling in rulings if ruling.confirmed and quotes.locate(ruling)}
        return [found for number, found in enumerate(accused, 1) if number in numbers]

    def _dissents(self, review: Review) -> list[Finding]:
        findings = {n: found for n, found in enumerate(self._prompts.findings, 1) if not found.checklist_only}
        return [
            findings[objection.number].model_copy(
                update={"dissent": Dissent(model=self._label, reason=reason)}
            )
            for objection in review.dissents
            if objection.number in findings
            and (reason := model_text(objection.reason, self._profile.secrets))
        ]

    def _gap(self, chunk: Chunk, error: NoAnswerError, missing: str | None = None) -> Gap:
        files = chunk.files or [self._profile.manifest.path]
        extent = ""
        if not chunk.whole:
            first, last = chunk.lines[0], chunk.lines[-1]
            extent = (
                f" of line {first.number} to {'line ' if len(files) == 1 else f'{last.file}:'}{last.number}"
            )
        whose = self._briefs[0].auditor if len(self._briefs) == 1 else "model"
        missing = missing or f"the {whose}'s judgement"
        return Gap(file=files[0], reason=f"{missing}{extent} is missing: {self._label} {error}")


def _by(label: str, finding: Finding) -> Finding:
    """Credited to the model that answered, which may be the fallback."""
    if finding.dissent:
        return finding.model_copy(update={"dissent": finding.dissent.model_copy(update={"model": label})})
    return finding.model_copy(update={"model": label})


def _distinct(findings: Sequence[Finding]) -> list[Finding]:
    """The most severe finding for each rule and line, since chunks overlap and models repeat themselves."""
    mildest_first = sorted(findings, key=lambda finding: finding.severity.rank)
    return list({(finding.rule, finding.file, finding.line): finding for finding in mildest_first}.values())


def _verdict(findings: Sequence[Finding]) -> Verdict:
    severities = {finding.severity for finding in findings}
    if Severity.CRITICAL in severities:
        return Verdict.REJECTED
    return Verdict.CONDITIONAL if Severity.HIGH in severities else Verdict.APPROVED
