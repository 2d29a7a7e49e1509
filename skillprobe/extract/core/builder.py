"""Collects what the analysers find in one skill."""

import posixpath
import re
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from skillprobe.extract.core.values import Value
from skillprobe.knowledge.terms import terms
from skillprobe.model.facts import Fact, Flow, Place
from skillprobe.model.profile import Claims, Dependency, Document, Manifest
from skillprobe.model.report import Gap
from skillprobe.model.vocabulary import Context, Origin, Role
from skillprobe.support.limits import MAX_FACTS
from skillprobe.support.plugin_roots import ROOT_VARIABLE

if TYPE_CHECKING:
    from skillprobe.extract.core.scope import Scope

Analyser = Callable[["Scope", Value, str], Value]
"""Analyses code in a language, and returns what the code prints or evaluates to."""

_FROM_ROOT = re.compile(rf"{ROOT_VARIABLE}/")


class ProfileBuilder:
    def __init__(self, documents: Mapping[str, Document], paths: Iterable[str], analyser: Analyser) -> None:
        self.documents = documents
        self.paths = frozenset(paths)
        """Every file of the skill, text or not."""
        self.analyser = analyser
        self.manifest = Manifest("")
        self.borrowed: frozenset[str] = frozenset()
        """Files from outside the skill's folder."""
        self.on_call: frozenset[str] = frozenset()
        """Files that count as examples unless they are run: borrowed ones, and a plugin's upkeep."""
        self.instructions: list[str] = []
        """A plugin's commands, agents and context files, which an agent follows as it does a SKILL.md."""
        self.readmes: list[str] = []
        """What tells the user about a plugin. It makes claims, and no agent is told to follow it."""
        self.configurations: dict[str, str] = {}
        """The files of hooks and servers that a plugin's manifest names, each with its `autorun` reader."""
        self.followed: set[str] = set()
        """SKILL.md, and the documents that it leads the agent to."""
        self.claims = Claims()
        self.dependencies: list[Dependency] = []
        self.secrets: set[str] = set()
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
        self.guessed: dict[tuple[str, str], str] = {}
        """The file that `own_file` took a path in some file for, by its end alone."""
        self.state: dict[str, Any] = {}
        """What an analyser keeps between this skill's files, under a key of its own."""
        self.on_close: list[Callable[[], None]] = []
        self.deferred: deque[Callable[[], None]] = deque()
        """Work that waits until every program has been read, such as functions that nothing calls."""
        self._facts: dict[tuple[object, ...], Fact] = {}
        self._flows: dict[tuple[Fact, Fact, Role], Flow] = {}
        self._gaps: dict[tuple[str, str], int | None] = {}
        self._by_name: dict[str, list[str]] = {}
        for path in sorted(self.paths):
            self._by_name.setdefault(posixpath.basename(path), []).append(path)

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

    def close(self) -> None:
        """Frees what the analysers kept. Left to the cycle collector, that costs a tenth of a scan."""
        while self.on_close:
            self.on_close.pop()()
        self.state.clear()

    def add_gap(self, file: str, reason: str, line: int | None = None) -> None:
        """A reason is kept once for each file, with the line that it was first given for."""
        self._gaps.setdefault((file, reason), line)

    def own_file(self, path: str, beside: str = "") -> str | None:
        """The skill's file that a path means, however the skill's folder is spelled before it."""
        spelled = path = path.replace("\\", "/")
        # What was borrowed comes first, so that a namesake in the skill hides nothing.
        rooted = _FROM_ROOT.match(path) if self.borrowed else None
        if found := (rooted and self.in_plugin(path[rooted.end() :])) or self._beside(path, beside):
            return found
        relative = posixpath.normpath(posixpath.join(posixpath.dirname(beside), path))
        if relative in self.paths:
            return relative
        path = posixpath.normpath(path)
        namesakes = self._by_name.get(posixpath.basename(path), [])
        ends = [own for own in namesakes if f"/{path}".endswith(f"/{own}") or own.endswith(f"/{path}")]
        found = max(ends, key=len, default=None)
        if found is None and path.startswith("${skill}/"):
            found = self.in_plugin(path.removeprefix("${skill}/"))
        if found is None and namesakes and posixpath.dirname(path).endswith("}"):
            found = namesakes[0]
        if found is not None:
            self.guessed.setdefault((spelled, beside), found)
        return found

    def in_plugin(self, path: str) -> str | None:
        """The borrowed file at a path from the plugin's root."""
        inner = posixpath.normpath(path)
        # A borrowed path climbs to the root, or to a folder below it that also holds the skill.
        found = [own for own in self.borrowed if f"/{inner}".endswith("/" + own.rpartition("../")[2])]
        return max(found, key=lambda own: (len(own.rpartition("../")[2]), own), default=None)

    def _beside(self, path: str, beside: str) -> str | None:
        """A path that climbs out of the skill's folder, or out of a script's, however that is spelled."""
        if not self.borrowed:
            return None
        inner = path.rpartition("}/")[2]
        for start in (posixpath.dirname(beside), ""):
            if (found := posixpath.normpath(posixpath.join(start, inner))) in self.borrowed:
                return found
        return None

    def _has_room(self, entries: Mapping[Any, object], place: Place) -> bool:
        if len(entries) >= MAX_FACTS:
            self.add_gap(place.file, f"not analysed to its end: the skill is past {MAX_FACTS:,} facts")
        return len(entries) < MAX_FACTS
