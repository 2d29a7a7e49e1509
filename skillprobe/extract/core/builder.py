"""Collects what the analysers find in one skill."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from skillprobe.extract.core.resolver import FileResolver
from skillprobe.extract.core.values import Value
from skillprobe.knowledge.terms import terms
from skillprobe.model.facts import Fact, Flow, Place
from skillprobe.model.profile import Claims, Dependency, Document, Manifest
from skillprobe.model.report import Gap
from skillprobe.model.vocabulary import Context, Origin, Role
from skillprobe.support.limits import MAX_FACTS

if TYPE_CHECKING:
    from skillprobe.extract.core.scope import Scope

Analyser = Callable[["Scope", Value, str], Value]
"""Analyses code in a language, and returns what the code prints or evaluates to."""


class AnalyserState:
    """What one analyser keeps between the files of a skill. A subclass is built without arguments."""

    def close(self) -> None:
        """Called once, when the skill's analysis ends."""


State = TypeVar("State", bound=AnalyserState)


class ProfileBuilder:
    """Filled by the stages of `extract.profile`. Each group of fields is set by the stage named above it."""

    def __init__(self, documents: Mapping[str, Document], files: FileResolver, analyser: Analyser) -> None:
        # Files
        self.documents = dict(documents)
        self.files = files
        self.analyser = analyser
        # Manifests
        self.manifest = Manifest("")
        self.instructions: list[str] = []
        """A plugin's commands, agents and context files, which an agent follows as it does a SKILL.md."""
        self.readmes: list[str] = []
        """What tells the user about a plugin. It makes claims, and no agent is told to follow it."""
        self.configurations: dict[str, str] = {}
        """The files of hooks and servers that a plugin's manifest names, each with its `autorun` reader."""
        # Prose
        self.followed: set[str] = set()
        """SKILL.md, and the documents that it leads the agent to."""
        self.claims = Claims()
        # Programs, and the commands that prose shows
        self.environment: Value | None = None
        """The latest reading of the whole environment, by which a filter knows that nothing reshaped it."""
        self.written: dict[str, Value] = {}
        """What the skill has written to each path, so that flows can pass through files."""
        self.sent_with: dict[Fact, Value] = {}
        """The headers and logins of each request, which many libraries hand back with the reply."""
        self.printed: dict[tuple[Place, Value], None] = {}
        """What the skill's programs print, each once, in order."""
        self.called: dict[str, str | None] = {}
        """The skill's own files that it runs or imports, each with the language it is run as."""
        self.deferred: deque[Callable[[], None]] = deque()
        """Work that waits until every program has been read, such as functions that nothing calls."""
        # Dependencies and secrets
        self.dependencies: list[Dependency] = []
        self.secrets: set[str] = set()

        self._states: dict[type[AnalyserState], AnalyserState] = {}
        self._facts: dict[tuple[object, ...], Fact] = {}
        self._flows: dict[tuple[Fact, Fact, Role], Flow] = {}
        self._gaps: dict[tuple[str, str], int | None] = {}

    @property
    def facts(self) -> list[Fact]:
        return list(self._facts.values())

    @property
    def flows(self) -> list[Flow]:
        return list(self._flows.values())

    @property
    def gaps(self) -> list[Gap]:
        return [Gap(file=file, reason=reason, line=line) for (file, reason), line in self._gaps.items()]

    def add_fact(
        self,
        action: str,
        place: Place,
        context: Context,
        target: str = "",
        origin: Origin = Origin.FIXED,
        traits: Iterable[str] = (),
        detail: str = "",
        service: str = "",
    ) -> Fact:
        """The fact, made once however often its code is evaluated."""
        # All of a string's commands stand at one place, and only their text tells them apart.
        key = (action, place, context, target, origin, detail if action in ("command", "request") else "")
        fact = self._facts.get(key)
        if fact is not None:
            guarded = "guarded" in fact.traits and "guarded" in traits
            fact.traits.update(traits)
            fact.detail = fact.detail or detail
            if not guarded:
                fact.traits.discard("guarded")
            return fact
        capability = terms().capabilities[action]
        fact = Fact(action, capability, place, context, target, origin, set(traits), detail, service)
        if self._has_room(self._facts, place):
            self._facts[key] = fact
        return fact

    def add_flow(self, source: Fact, sink: Fact, role: Role) -> None:
        if (
            source is not sink
            and (source, sink, role) not in self._flows
            and self._has_room(self._flows, sink.place)
        ):
            self._flows[source, sink, role] = Flow(source, sink, role)

    def run_deferred(self) -> None:
        while self.deferred:
            self.deferred.popleft()()

    def state(self, kind: type[State]) -> State:
        """This skill's one instance of an analyser's state, made on first use."""
        if kind not in self._states:
            self._states[kind] = kind()
        return cast(State, self._states[kind])

    def close(self) -> None:
        """Frees what the analysers kept. Left to the cycle collector, that costs a tenth of a scan."""
        while self._states:
            self._states.popitem()[1].close()

    def add_gap(self, file: str, reason: str, line: int | None = None) -> None:
        """A reason is kept once for each file, with the line that it was first given for."""
        self._gaps.setdefault((file, reason), line)

    def _has_room(self, entries: Mapping[Any, object], place: Place) -> bool:
        if len(entries) >= MAX_FACTS:
            self.add_gap(place.file, f"not analysed to its end: the skill is past {MAX_FACTS:,} facts")
        return len(entries) < MAX_FACTS
