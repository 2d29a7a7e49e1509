"""Everything that is known of a skill once its files have been parsed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from skillprobe.model.facts import Fact, Flow, Place
from skillprobe.model.report import Gap
from skillprobe.model.vocabulary import LIVE, Capability

INSTALL_SPEC = "install"
"""The target of a claim that covers the frontmatter's install specs, and not the skill's code."""
IMPLIED = "implied"
"""The target of a claim that covers only the inferred fact on its line."""


@dataclass(slots=True, eq=False)
class Document:
    """A file's text. Line N of `text` is line N of the file."""

    path: str
    text: str
    language: str
    """markdown, python, bash, javascript, typescript, tsx, powershell, ruby, go, batch, json, yaml,
    toml, html, text, data, or the name of another programming language."""
    _lines: list[str] | None = None

    @property
    def lines(self) -> list[str]:
        if self._lines is None:
            self._lines = self.text.split("\n")
        return self._lines


@dataclass(frozen=True, slots=True)
class Manifest:
    """SKILL.md's frontmatter, read as leniently as agents read it."""

    path: str
    name: str = ""
    description: str = ""
    version: str = ""
    fields: Mapping[str, Any] = field(default_factory=dict)
    """Every top-level field, by its key in lower case. JSON held in a string is parsed."""
    lines: Mapping[str, int] = field(default_factory=dict)
    """The line on which each top-level field starts."""
    first_line: int = 0
    last_line: int = 0
    """The lines of the two `---` marks, or 0 without frontmatter."""

    def place(self, key: str) -> Place:
        return Place(self.path, self.lines.get(key))


@dataclass(frozen=True, slots=True)
class Claim:
    """A statement or grant of a capability, or a denial of one."""

    capability: Capability
    place: Place
    target: str = ""
    """The tool or variable that a grant asks for, or the frontmatter field that makes the claim."""


@dataclass(slots=True)
class Claims:
    stated: list[Claim] = field(default_factory=list)
    """What the visible text says or shows that the skill does."""
    denied: list[Claim] = field(default_factory=list)
    granted: list[Claim] = field(default_factory=list)
    hosts: set[str] = field(default_factory=set)
    """Hosts that the visible text names."""
    words: set[str] = field(default_factory=set)
    """The visible text's words in lower case, which tell whether it names a service."""
    purpose: set[str] = field(default_factory=set)
    """The words of the name and description alone."""
    texts: dict[str, bytes] = field(default_factory=dict)
    """Each claiming file's visible text, less sample code and what it warns against. Lines are kept."""
    glosses: dict[str, Place] = field(default_factory=dict)
    """The English for words of other languages, each with its first place."""

    @property
    def declared(self) -> set[Capability]:
        return {claim.capability for claim in (*self.stated, *self.granted)}


@dataclass(frozen=True, slots=True)
class Dependency:
    ecosystem: str
    """As OSV spells it: PyPI, npm, Go, RubyGems, crates.io."""
    name: str
    version: str | None
    """The exact version, where one is pinned."""
    place: Place


@dataclass(slots=True)
class Profile:
    manifest: Manifest
    documents: Mapping[str, Document]
    facts: list[Fact]
    flows: list[Flow]
    claims: Claims
    dependencies: list[Dependency]
    gaps: list[Gap]
    secrets: set[str]
    """Literal secrets found in the skill. No output and no prompt may hold one."""
    instructions: Sequence[str] = ()
    """A plugin's commands, agents and context files, which an agent follows as it does a SKILL.md."""
    idle: frozenset[str] = frozenset()
    """A plugin's release scripts, tests and notes that nothing else in it names."""
    added: Sequence[Place] = ()
    """In an altered copy, the lines that the original lacks, for a judge. Files are named as reported."""

    @property
    def implemented(self) -> set[Capability]:
        return {fact.capability for fact in self.facts if fact.capability and fact.context in LIVE}
