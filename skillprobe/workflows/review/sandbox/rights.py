"""The least rights that a skill was seen to need, and what no rule can bound."""

import os
import posixpath
import re
from collections.abc import Sequence

from skillprobe.engine.sandboxing import runs_in_sandbox, without_descriptions
from skillprobe.extract.classify import paths
from skillprobe.graph import Inspection
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.facts import Fact
from skillprobe.model.report import SkillReport
from skillprobe.model.vetting import Confinement, Unbounded
from skillprobe.model.vocabulary import LIVE, Capability, Context, Origin
from skillprobe.support.quoting import quote, redact, safe_text, shown_file
from skillprobe.workflows.review.behaviour import OUTWARD, WRITING, described, evidence_of
from skillprobe.workflows.review.sandbox import places

_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_OWN_FOLDER = re.compile(r"\$\{(skill|PLUGIN_ROOT)\}")
_ON_FILES = (Capability.FILE_READ, Capability.CREDENTIALS, *WRITING)

_WITHHELD = "Blocked, as it is hidden or part of a high or critical finding. Allow it yourself if you must:"
_NO_HOST = "Blocked, as the host is not fixed. Allow yours with --host:"
_OTHER_HOST = "Only the default host is allowed. Allow another with --host:"
_LOCAL = (
    "On Linux the sandbox has a network of its own, so this machine and private addresses are out of reach:"
)
_RECIPIENT = "The host is allowed, and the sandbox can't limit who receives the message:"
_IN_PROJECT = (
    "The path is not fixed, so it works only in the working folder. Add others with --read or --write:"
)
_NO_PATH = "Blocked, as the path is not fixed or covers too much. Allow yours with --read or --write:"
_ACTS_LATER = "No rule allows this, as what is written there runs or is obeyed outside the sandbox:"
_MUST_EXIST = (
    "Create this first. On Linux, srt allows only paths that exist, and other writes fail or are lost:"
)
_MADE_WRITABLE = "Writable as a whole, as srt on Linux can't make a part of a readable folder writable:"
_OUTSIDE = "Done by the agent's own tools or by a hook, which no sandbox for commands holds:"
_UNKNOWN = "What this needs is not known. It gets only the rights above:"
_INSTALL = "Blocked. Install it beforehand:"
_VARIABLES = (
    "A sandbox withholds variables only by name, so start it with none that the skill should not see:"
)
_NOT_INSTALLED = "The skill is no folder here. Once it is installed, allow its folder with --read:"


def given_rights(hosts: Sequence[str], reads: Sequence[str], writes: Sequence[str]) -> Confinement:
    """What the user adds. Raises SkillProbeError for an entry that a sandbox would refuse or misread."""
    for host in hosts:
        if not places.HOST.fullmatch(host.lower().removeprefix("*.")):
            raise SkillProbeError(
                f"--host {host}: write a host such as api.acme.test, *.acme.test or acme.test:8443"
            )
    for path in (*reads, *writes):
        if not (path and places.fixed_part(path)[1]):
            raise SkillProbeError(f"{path!r}: give --read and --write a plain path, without wildcards")
    return Confinement(
        hosts=tuple(host.lower() for host in hosts),
        reads=tuple(map(places.rooted, reads)),
        writes=tuple(map(places.rooted, writes)),
        variables=(),
    )


def least_rights(inspection: Inspection, skill: SkillReport, extra: Confinement | None = None) -> Confinement:
    """From the Profile, since a report lists neither plain settings nor every file that is read."""
    rights = _RightsBuilder(inspection, skill)
    if extra:
        rights.hosts.update(extra.hosts)
        rights.reads.update(extra.reads)
        rights.writes.update(extra.writes)
    for fact in sorted(rights.facts, key=lambda fact: "in-prose" in fact.traits):
        rights.add(fact)
    return rights.finish()


class _RightsBuilder:
    def __init__(self, inspection: Inspection, skill: SkillReport) -> None:
        self._bundle, self._profile = inspection.bundle, inspection.profile
        self._folder = places.local_folder(self._bundle.source)
        live = [fact for fact in self._profile.facts if fact.context in LIVE]
        # The code may need a file that only the text names. A host that only the text names is a link.
        self._done = set(without_descriptions(live))
        self.facts = [fact for fact in live if fact in self._done or fact.capability not in OUTWARD]
        self.hosts: set[str] = set()
        self.reads: set[str] = set()
        self.writes: set[str] = set()
        self._variables: set[str] = set()
        self._unbounded = {
            (gap.file, _UNKNOWN): Unbounded(what=gap.reason, effect=_UNKNOWN, file=gap.file, line=gap.line)
            for gap in skill.gaps
        }
        serious = [
            finding for finding in skill.findings if finding.severity.serious and finding.waived is None
        ]
        lines = {
            (each.file, each.line) for finding in serious for each in (evidence_of(finding), *finding.related)
        }
        self._withheld = {
            fact.target
            for fact in live
            if fact.context is Context.HIDDEN
            or "metadata-host" in fact.traits
            or (shown_file(fact.place.file, self._profile.secrets), fact.place.line) in lines
        } - {""}

    def add(self, fact: Fact) -> None:
        is_variable = fact.action in ("read-setting", "read-secret") and _VARIABLE.fullmatch(fact.target)
        if fact.target in self._withheld and (is_variable or fact.capability in (*OUTWARD, *_ON_FILES)):
            self._note(fact, _WITHHELD)
        elif is_variable:
            self._variables.add(safe_text(fact.target, self._profile.secrets))
        elif fact.action == "read-environment":
            self._note(fact, _VARIABLES)
        elif fact.capability in OUTWARD:
            self._add_host(fact)
        elif fact.capability in _ON_FILES:
            self._add_path(fact)
        elif fact.capability is Capability.INSTALL:
            self._note(fact, _INSTALL)
        elif fact.capability:
            self._add_program(fact)
        if fact.capability in (*OUTWARD, *WRITING) and fact in self._done and not runs_in_sandbox(fact):
            self._note(fact, _OUTSIDE)

    def finish(self) -> Confinement:
        if self._folder:
            own = (self._folder, *(places.rooted(f"{self._folder}/{path}") for path in self._bundle.borrowed))
            self.reads.update(
                path for path in own if places.fixed_part(path)[1] and not places.is_shared(path)
            )
        if not (self._folder and places.fixed_part(self._folder)[1]):
            self._remark("its own files", _NOT_INSTALLED)
        for folder in places.outermost(self.reads):
            inner = (path for path in self.writes if path != folder and places.is_within(path, folder))
            if folder not in self.writes and any(inner) and not places.is_shared(folder):
                self.writes.add(folder)
                self._remark(folder, _MADE_WRITABLE)
        for path in places.outermost(self.writes):
            if not os.path.exists(os.path.expanduser(path)):
                self._remark(path, _MUST_EXIST)
        # These are denied by name, even in a folder that is allowed.
        secrets = (
            path for path in self.reads if paths.classify(paths.normalise(path)).read_as == "read-secret"
        )
        return Confinement(
            hosts=tuple(sorted(self.hosts)),
            reads=tuple(sorted({*places.outermost(self.reads), *secrets})),
            writes=places.outermost(self.writes),
            variables=tuple(sorted(self._variables)),
            unbounded=tuple(self._unbounded.values()),
        )

    def _add_host(self, fact: Fact) -> None:
        host = redact(fact.target, self._profile.secrets).lower()
        is_tenant = f"}}.{host}" in fact.detail.lower()
        if fact.action == "listen":
            self._note(fact, _LOCAL)
        elif not places.HOST.fullmatch(host) or "placeholder-host" in fact.traits or is_tenant:
            self._note(fact, _NO_HOST)
        else:
            port = re.search(rf"//{re.escape(host)}(:\d{{1,5}})(?:/|$)", fact.detail.lower())
            self.hosts.add(host + (port[1] if port else ""))
            if "local-host" in fact.traits:
                self._note(fact, _LOCAL)
            elif fact.origin is not Origin.FIXED:
                self._note(fact, _RECIPIENT if fact.capability is Capability.SEND else _OTHER_HOST)

    def _add_path(self, fact: Fact) -> None:
        target = redact(fact.target, self._profile.secrets)
        # An entry that is picked from a file is named after the file.
        target = target.rpartition(" ")[0] or target if "picked" in fact.traits else target
        is_write = fact.capability in WRITING
        if own := _OWN_FOLDER.match(target):
            if self._folder is None or (not is_write and ".." not in target):
                return
            is_elsewhere = own[1] == "PLUGIN_ROOT" and self._bundle.kind == "skill"
            target = target if is_elsewhere else self._folder + target[own.end() :]
        elif not is_write and target in self._bundle.files:
            return
        elif " " in target.partition("/")[0] and not target.startswith("${"):
            # Words, such as "the clipboard".
            self._note(fact, _ACTS_LATER if fact.capability is Capability.PERSISTENCE else _UNKNOWN)
            return
        fixed, is_whole = places.fixed_part(target)
        path = places.rooted(fixed or ".")
        inside_own = bool(own and self._folder and places.is_within(path, self._folder))
        if fact.action in ("persist", "write-memory"):
            self._note(fact, _ACTS_LATER)
            return
        if places.is_shared(path):
            self._note(fact, _NO_PATH)
        elif is_write and places.acts_outside(path) and not inside_own:
            self._note(fact, _ACTS_LATER)
        elif is_write:
            self._add_write(fact, path, is_file=is_whole)
        else:
            self.reads.add(path)
        if not fixed:
            self._note(fact, _IN_PROJECT)

    def _add_write(self, fact: Fact, path: str, *, is_file: bool) -> None:
        """A file can be created or removed only in a writable folder."""
        folder = posixpath.dirname(path) or "."
        if not is_file or not posixpath.splitext(path)[1]:
            # A name without a suffix may be a folder that is made for other files.
            is_made_for_others = any(f.target.startswith(f"{fact.target}/") for f in self.facts)
            folder = path if not is_file or is_made_for_others else folder
        self.writes.add(path if places.is_shared(folder) else folder)

    def _add_program(self, fact: Fact) -> None:
        if fact.capability is Capability.SYSTEM_INFO:
            return
        # A program such as git works on the project without naming a file.
        self.reads.add(".")
        self._note(fact, _UNKNOWN)

    def _note(self, fact: Fact, effect: str) -> None:
        what = f"{fact.action} {described(safe_text(fact.target, self._profile.secrets), fact.origin)}"
        self._unbounded.setdefault(
            (what, effect), Unbounded(what=what, effect=effect, **dict(quote(self._profile, fact.place)))
        )

    def _remark(self, what: str, effect: str) -> None:
        manifest = shown_file(self._bundle.manifest, self._profile.secrets)
        self._unbounded[what, effect] = Unbounded(what=what, effect=effect, file=manifest)
