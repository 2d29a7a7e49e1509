"""The language in which rules and policies pick facts and flows out of a Profile."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from skillprobe.engine.wording import target_of
from skillprobe.extract.classify.hosts import account_of
from skillprobe.knowledge.terms import terms
from skillprobe.model.facts import Fact, Flow, Place
from skillprobe.model.profile import Profile
from skillprobe.model.vocabulary import LIVE, OUTBOUND, Context, Origin, Role
from skillprobe.support.patterns import compile_pattern, detector

T = TypeVar("T")

_INDENT = 12
_IF_REMOVED = "if an earlier release had it, see the upgrade steps in CHANGELOG.md"


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


def _known_action(name: str) -> str:
    if name not in terms().actions:
        raise ValueError(f"unknown action {name!r}; {_IF_REMOVED}")
    return name


def _known_trait(name: str) -> str:
    if name not in terms().traits:
        raise ValueError(f"unknown trait {name!r}; {_IF_REMOVED}")
    return name


def _valid_pattern(pattern: str) -> str:
    compile_pattern(pattern)
    return pattern


OneOrMore = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Traits = Annotated[frozenset[Annotated[str, AfterValidator(_known_trait)]], BeforeValidator(_listed)]
Pattern = Annotated[str, AfterValidator(_valid_pattern)]


class Definition(BaseModel):
    """Something that a YAML file defines. A misspelt field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Hit(NamedTuple):
    """What a selector or an auditor's script found."""

    place: Place
    target: str = ""
    source: str = ""
    subject: str = ""
    related: tuple[Place, ...] = ()
    traits: frozenset[str] = frozenset()
    sink_subject: str = ""
    """Of a flow: the subject without its source."""
    causes: tuple[Fact | Flow, ...] = ()
    """What matched, for `skillprobe facts --rule`."""


class Index:
    """A Profile's facts and flows by action, so that a rule looks only at what it could match."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.facts: defaultdict[str, list[Fact]] = defaultdict(list)
        self.flows: defaultdict[str, list[Flow]] = defaultdict(list)
        self.traits: defaultdict[str, set[str]] = defaultdict(set)
        """Of all facts with an action."""
        self.sources: defaultdict[str, set[str]] = defaultdict(set)
        """The actions from which data flows into an action."""
        for fact in profile.facts:
            self.facts[fact.action].append(fact)
            self.traits[fact.action] |= fact.traits
        for flow in profile.flows:
            self.flows[flow.sink.action].append(flow)
            self.sources[flow.sink.action].add(flow.source.action)


class _TraitFilter(Definition):
    all_of: Traits = Field(frozenset(), alias="with")
    any_of: Traits = Field(frozenset(), alias="with_any")
    none_of: Traits = Field(frozenset(), alias="without")

    def could_accept(self, traits: set[str]) -> bool:
        """Whether some choice among these traits may be accepted."""
        return self.all_of <= traits and (not self.any_of or not self.any_of.isdisjoint(traits))

    def accepts_traits(self, traits: set[str]) -> bool:
        return (
            self.all_of <= traits
            and self.none_of.isdisjoint(traits)
            and (not self.any_of or not self.any_of.isdisjoint(traits))
        )


class FactSelector(_TraitFilter):
    action: OneOrMore[Annotated[str, AfterValidator(_known_action)]]
    context: OneOrMore[Context] = tuple(sorted(LIVE))
    origin: OneOrMore[Origin] = ()
    target: Pattern | None = None
    not_target: Pattern | None = None
    detail: Pattern | None = None
    not_detail: Pattern | None = None
    file: Pattern | None = None

    @cached_property
    def _patterns(self) -> list[tuple[str, Callable[[str], bool], bool]]:
        wanted = [
            ("target", self.target, True),
            ("target", self.not_target, False),
            ("file", self.file, True),
        ]
        wanted += [("detail", self.detail, True), ("detail", self.not_detail, False)]
        return [(field, detector(pattern), expected) for field, pattern, expected in wanted if pattern]

    def accepts(self, fact: Fact, *, in_any_context: bool = False) -> bool:
        if (
            fact.action not in self.action
            or not (in_any_context or fact.context in self.context)
            or (self.origin and fact.origin not in self.origin)
            or not self.accepts_traits(fact.traits)
        ):
            return False
        for field, is_in, expected in self._patterns:
            text = fact.place.file if field == "file" else getattr(fact, field)
            if is_in(text) != expected:
                return False
        return True


class FlowSelector(_TraitFilter):
    """The sink's context decides whether a flow is live, unless the source names one too."""

    source: FactSelector
    sink: FactSelector
    role: OneOrMore[Role] = ()

    def accepts(self, flow: Flow) -> bool:
        return (
            flow.source.action in self.source.action
            and (not self.role or flow.role in self.role)
            and self.source.accepts(flow.source, in_any_context="context" not in self.source.model_fields_set)
            and self.sink.accepts(flow.sink)
            and self.accepts_traits(flow.traits)
        )


class TextSelector(Definition):
    """A pattern over raw text, for what no fact says. It knows nothing of context."""

    pattern: Pattern
    file: Pattern | None = None


class Selector(Definition):
    fact: FactSelector | None = None
    flow: FlowSelector | None = None
    text: TextSelector | None = None

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if sum(kind is not None for kind in (self.fact, self.flow, self.text)) != 1:
            raise ValueError("give exactly one of fact, flow and text")
        return self

    @cached_property
    def actions(self) -> tuple[str, ...]:
        """A Profile without any of these can't match. Empty where that can't be told."""
        return self.fact.action if self.fact else self.flow.sink.action if self.flow else ()

    def select(self, index: Index) -> Iterator[Hit]:
        if fact := self.fact:
            for action in fact.action:
                if action in index.facts and fact.could_accept(index.traits[action]):
                    yield from map(hit_of_fact, filter(fact.accepts, index.facts[action]))
        elif flow := self.flow:
            for action in flow.sink.action:
                if action in index.flows and not index.sources[action].isdisjoint(flow.source.action):
                    yield from map(hit_of_flow, filter(flow.accepts, index.flows[action]))
        elif self.text:
            yield from _text_hits(self.text, index.profile)


def select_all(selectors: Sequence[Selector], index: Index) -> Iterable[Hit]:
    return (hit for selector in selectors for hit in selector.select(index))


def hit_of_fact(fact: Fact) -> Hit:
    target = target_of(fact)
    return Hit(fact.place, target, target, _subject(fact), traits=frozenset(fact.traits), causes=(fact,))


def hit_of_flow(flow: Flow) -> Hit:
    source, sink = flow.source, flow.sink
    related = (source.place,) if source.place[:2] != sink.place[:2] else ()
    end = _subject(sink)
    subject = f"{_subject(source)} > {end}"
    traits = frozenset(sink.traits)
    return Hit(sink.place, target_of(sink), target_of(source), subject, related, traits, end, (flow,))


def is_in_sentence(place: Place) -> bool:
    """Whether text comes before it on a Markdown line. A command on a line of its own is better evidence."""
    return place.column > _INDENT and place.file.endswith(".md")


def exact_target(fact: Fact) -> str:
    """The target, with the account where a host serves many: another account is another destination."""
    return account_of(fact.target, fact.detail) if fact.action in OUTBOUND else fact.target


def _subject(fact: Fact) -> str:
    origin = "" if fact.origin is Origin.FIXED else f"({fact.origin})"
    return " ".join(part for part in (fact.action, exact_target(fact), origin) if part)


def _text_hits(selector: TextSelector, profile: Profile) -> Iterator[Hit]:
    pattern = compile_pattern(selector.pattern)
    for path, document in profile.documents.items():
        if selector.file and not detector(selector.file)(path):
            continue
        data = document.text.encode("utf-8", "replace")
        line, counted = 1, 0
        for match in pattern.finditer(data):
            line += data.count(b"\n", counted, match.start())
            counted = match.start()
            column = counted - data.rfind(b"\n", 0, counted) - 1
            text = match[0].decode("utf-8", "replace")
            yield Hit(Place(path, line, column), text, subject=text)
