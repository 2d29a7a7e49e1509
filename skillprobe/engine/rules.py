"""Rules: selectors over a Profile, with what to tell the user when they match."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from skillprobe.engine.selectors import Definition, Hit, Index, OneOrMore, Selector, select_all
from skillprobe.engine.wording import with_placeholders
from skillprobe.model.profile import Profile
from skillprobe.model.report import Finding
from skillprobe.model.vocabulary import Severity
from skillprobe.support.quoting import quote, redact, safe_text

Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]

_NAME_WIDTH = 100


class Example(Definition):
    """A small skill. A bare string in a rule file stands for its `body`."""

    about: str = "Helps with a task. Use when asked for help with it."
    front: str = ""
    body: str = "Do as described."
    files: dict[str, str] = Field(default_factory=dict)

    def as_files(self, name: str = "example") -> dict[str, bytes]:
        about = self.about.replace("'", "''")
        front = f"name: {name}\ndescription: '{about}'\n{self.front}".rstrip()
        texts = {"SKILL.md": f"---\n{front}\n---\n\n{self.body}\n", **self.files}
        return {path: text.encode() for path, text in texts.items()}


class Examples(Definition):
    before: Example | str | None = None
    """A skill with the fault."""
    after: Example | str | None = None
    """The same skill, repaired."""
    match: tuple[Example | str, ...] = ()
    no_match: tuple[Example | str, ...] = ()

    @property
    def positive(self) -> tuple[Example | str, ...]:
        """All that the rule must match."""
        return (self.before, *self.match) if self.before else self.match

    @property
    def negative(self) -> tuple[Example | str, ...]:
        """All that the rule must not match."""
        return (self.after, *self.no_match) if self.after else self.no_match


class Rule(Definition):
    id: Slug
    title: str
    severity: Severity
    message: str
    """May hold `{target}` and `{source}`, the two ends of a flow. For a fact they are the same."""
    fix: str
    why: str = ""
    owasp: OneOrMore[Annotated[str, StringConstraints(pattern=r"^AST(0[1-9]|10)$")]] = ()
    gate: str = ""
    when: OneOrMore[Selector] = ()
    """Any of these. A rule with none is raised by its auditor's script."""
    also: OneOrMore[Selector] = ()
    """Each of these must match too, in the same file."""
    replaces: OneOrMore[Slug] = ()
    """Rules of any auditor, none graver than this, to leave out on a line where it matches."""
    last_resort: bool = False
    """Whether it gives way to any other finding on its line that is as grave."""
    alignment: Literal["under", "over"] | None = None
    examples: Examples = Examples()

    @cached_property
    def actions(self) -> frozenset[str] | None:
        """A Profile must hold one of these for the rule to match. None if any Profile may."""
        if any(not selector.actions for selector in self.when):
            return None
        return frozenset(action for selector in self.when for action in selector.actions)

    def hits(self, index: Index) -> list[Hit]:
        if self.actions is not None and self.actions.isdisjoint(index.facts):
            return []
        hits = list(select_all(self.when, index))
        for selector in self.also if hits else ():
            others = {hit.place.file: hit for hit in reversed(list(selector.select(index)))}
            hits = [
                hit._replace(related=(*hit.related, other.place), causes=(*hit.causes, *other.causes))
                for hit in hits
                if (other := others.get(hit.place.file))
            ]
        return hits


class RuleFile(Definition):
    gate: str = ""
    rules: tuple[Rule, ...]


def to_findings(
    hits: Mapping[str, Sequence[Hit]], rules: Mapping[str, Rule], auditor: str, profile: Profile
) -> list[Finding]:
    """A finding for each subject on each line that a rule matches. `precedence` chooses among them."""
    return [
        make_finding(rules[id_], hit, auditor, profile)
        for id_, found in hits.items()
        for hit in _distinct(found, rules[id_])
    ]


def make_finding(rule: Rule, hit: Hit, auditor: str, profile: Profile) -> Finding:
    evidence = quote(profile, hit.place)
    message = rule.message
    for name, text in (("{target}", hit.target), ("{source}", hit.source)):
        # Redacting comes first, or rewording could leave a secret unrecognised.
        shown = with_placeholders(redact(" ".join(text.split()), profile.secrets))
        message = message.replace(name, safe_text(shown, (), _NAME_WIDTH))
    return Finding(
        rule=rule.id,
        severity=rule.severity,
        auditor=auditor,
        file=evidence.file,
        line=evidence.line,
        excerpt=evidence.excerpt,
        message=message,
        fix=rule.fix,
        subject=safe_text(hit.subject, profile.secrets, 2 * _NAME_WIDTH),
        related=tuple(quote(profile, place) for place in hit.related if place[:2] != hit.place[:2]),
    )


def _distinct(hits: Iterable[Hit], rule: Rule) -> list[Hit]:
    """The first hit for each line and subject, in the order of the files."""
    if "{source}" not in rule.message:
        # Flows into one sink would all read the same.
        hits = (hit._replace(subject=hit.sink_subject) if hit.sink_subject else hit for hit in hits)
    first: dict[tuple[str, int, str], Hit] = {}
    for hit in hits:
        first.setdefault((hit.place.file, hit.place.line or 0, hit.subject), hit)
    return [first[key] for key in sorted(first)]
