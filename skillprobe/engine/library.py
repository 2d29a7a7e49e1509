"""Loads auditors and policies from their folders."""

import importlib
import importlib.util
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from skillprobe.engine.bans import with_other_addresses
from skillprobe.engine.copies import NAME_RULE
from skillprobe.engine.policies import Policy, TagDefinition
from skillprobe.engine.rules import Rule, RuleFile, Slug
from skillprobe.engine.selectors import Definition, Hit, OneOrMore
from skillprobe.model.assessment import Brief, Dimension, ModelRule
from skillprobe.model.config import Config
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.profile import Profile
from skillprobe.model.vocabulary import Mode, Severity
from skillprobe.support.bundled import bundled_folder, load_data
from skillprobe.support.hostnames import HostList
from skillprobe.support.settings import read_settings
from skillprobe.support.userfiles import load_yaml, read_user_text, shown_path

Check = Callable[[Profile], Iterable[tuple[str, Hit]]]
"""An auditor's script: yields a rule's id with each hit."""

_TRUST_NOTE = (
    "\n\nThe user trusts these hosts: {hosts}. Sending one of them a key, or installing from one, is no"
    " fault in itself. Judge all else as usual."
)


class ModeSpec(Definition):
    stages: tuple[tuple[Slug, ...], ...]
    """The auditors of a stage run side by side."""
    stop_at_veto: bool = False


class AuditorSpec(Definition):
    """auditor.yaml."""

    dimension: Dimension | None = None
    """The part of the scorecard that it answers for. A folder without one is no node of the DAG."""
    joins: OneOrMore[Mode] = (Mode.STANDARD,)
    """Modes whose last stage it joins, if they don't list it."""
    after: OneOrMore[Slug] = ()
    script: str | None = None
    """A Python file in the folder, or a module, that defines `check(profile)`."""
    tags: bool = False
    outside_gates: bool = False
    modes: dict[Mode, ModeSpec] = {}  # noqa: RUF012 - pydantic copies defaults
    faults: dict[Slug, tuple[Slug, ...]] = {}  # noqa: RUF012
    """The rules, of any auditor, that describe each kind of fault. The earlier takes precedence."""
    at_trusted_host: dict[Severity, tuple[Slug, ...]] = {}  # noqa: RUF012
    """The rules, of any auditor, that fall to each severity where the user trusts the host."""


@dataclass(frozen=True)
class Auditor:
    name: str
    dimension: Dimension
    spec: AuditorSpec
    prompt: str
    rules: Mapping[str, Rule]
    check: Check | None


@dataclass(frozen=True)
class Library:
    auditors: Mapping[str, Auditor]
    modes: Mapping[Mode, ModeSpec]
    policies: Mapping[str, Policy]
    tags: Mapping[str, TagDefinition]
    rules: Mapping[str, Rule]
    outranks: Mapping[str, set[str]]
    """For a rule, those that come after it in a list of `faults`."""
    at_trusted_host: Mapping[str, Severity]
    trusted: HostList = field(default_factory=HostList)
    banned: HostList = field(default_factory=HostList)
    severities: Mapping[str, Severity] = field(default_factory=dict)
    """The user's, by rule or policy."""

    def configured(self, config: Config) -> "Library":
        """With the user's hosts and severities. Raises if a severity is for no rule or policy."""
        names = [*self.rules, *self.policies]
        for rule, _, path in config.severities:
            if rule == NAME_RULE or rule not in names:
                close = get_close_matches(rule.lower(), names, 1)
                advice = f"did you mean {close[0]}?" if close else "skillprobe explain lists them"
                problem = "it is always low" if rule == NAME_RULE else f"no such rule or policy; {advice}"
                raise read_settings(path).error(("severity", rule), problem)
        severities = {entry.rule: entry.severity for entry in config.severities}
        banned = HostList(with_other_addresses(config.banned))
        return replace(self, trusted=HostList(config.trusted), banned=banned, severities=severities)

    def brief(self, auditor: Auditor) -> Brief:
        tags = {name: (tag.side, tag.means) for name, tag in self.tags.items()} if auditor.spec.tags else {}
        own = [rule for rule in auditor.rules.values() if rule.gate == "model"] or [
            self.rules["model-concern"]
        ]
        rules = {rule.id: ModelRule(rule.title, rule.why, rule.severity, rule.fix) for rule in own}
        prompt = auditor.prompt
        if self.trusted:
            prompt += _TRUST_NOTE.format(hosts=", ".join(map(str, self.trusted)))
        return Brief(auditor.name, auditor.dimension, prompt, tags, rules)


@cache
def load_library(
    auditor_dirs: tuple[Path, ...] = (), policy_dirs: tuple[Path, ...] = (), *, scripts: bool = True
) -> Library:
    """The bundled auditors and policies, and those in the given folders.

    A folder with the name of an auditor that is already loaded adds its rules to that auditor.
    Without `scripts`, no auditor's script is run: the library can then explain, but not audit.
    """
    folders: dict[str, list[Path]] = {}
    for folder in _auditor_folders((bundled_folder("auditors"), *auditor_dirs)):
        folders.setdefault(folder.name, []).append(folder)
    auditors: dict[str, Auditor] = {}
    modes: dict[Mode, ModeSpec] = {}
    rules: dict[str, Rule] = {}
    outranks: dict[str, set[str]] = {}
    at_trusted_host: dict[str, Severity] = {}
    listed_in: dict[str, str] = {}
    for name, (folder, *additions) in folders.items():
        spec = load_yaml(folder / "auditor.yaml", AuditorSpec)
        modes |= spec.modes
        where = shown_path(folder / "auditor.yaml")
        for order in spec.faults.values():
            for later, rule in enumerate(order, 1):
                listed_in[rule] = f"{where}: faults"
                outranks.setdefault(rule, set()).update(order[later:])
        for severity, lowered in spec.at_trusted_host.items():
            listed_in |= dict.fromkeys(lowered, f"{where}: at_trusted_host")
            at_trusted_host |= dict.fromkeys(lowered, severity)
        own = _load_rules([folder, *additions], rules)
        if spec.dimension is not None:
            prompt = _prompt(folder / "SKILL.md")
            auditors[name] = Auditor(
                name, spec.dimension, spec, prompt, own, _load_check(folder, spec.script if scripts else None)
            )
        elif own:
            raise SkillProbeError(f"{where}: dimension: required with rules")
    if unknown := min(listed_in.keys() - rules.keys(), default=None):
        raise SkillProbeError(f"{listed_in[unknown]}: no rule is called {unknown!r}")
    policies, tags = _load_policies((bundled_folder("policies"), *policy_dirs))
    return Library(auditors, modes, policies, tags, rules, outranks, at_trusted_host)


def _auditor_folders(places: Sequence[Path]) -> Iterator[Path]:
    def is_auditor(folder: Path) -> bool:
        return (folder / "auditor.yaml").is_file() or (folder / "rules").is_dir()

    for place in places:
        found = [place.resolve()] if is_auditor(place) else sorted(filter(is_auditor, place.glob("*")))
        if not found:
            raise SkillProbeError(
                f"{shown_path(place)}: no auditor here (a folder with auditor.yaml or rules/)"
            )
        yield from found


def _yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix in (".yaml", ".yml"))


def _load_rules(folders: Sequence[Path], every_rule: dict[str, Rule]) -> dict[str, Rule]:
    own = {}
    adapter = TypeAdapter(RuleFile)
    for path in (path for folder in folders for path in _yaml_files(folder / "rules")):
        is_bundled = path.is_relative_to(bundled_folder("auditors"))
        file = adapter.validate_python(load_data(path)) if is_bundled else load_yaml(path, adapter)
        for rule in file.rules:
            if rule.id in every_rule:
                raise SkillProbeError(f"{shown_path(path)}: the rule {rule.id} is already defined")
            own[rule.id] = every_rule[rule.id] = rule.model_copy(update={"gate": rule.gate or file.gate})
    return own


def _load_policies(folders: Sequence[Path]) -> tuple[dict[str, Policy], dict[str, TagDefinition]]:
    loaded: dict[Path, Policy] = {}
    adapter = TypeAdapter(Policy)
    for folder in folders:
        if not (files := _yaml_files(folder)):
            raise SkillProbeError(f"{shown_path(folder)}: no policy here (a .yaml file)")
        loaded |= {path: load_yaml(path, adapter) for path in files}
    policies: dict[str, Policy] = {}
    tags: dict[str, TagDefinition] = {}
    for path, policy in loaded.items():
        if taken := [name for name in policy.tags if name in tags] + [policy.id] * (policy.id in policies):
            raise SkillProbeError(f"{shown_path(path)}: {taken[0]} is already defined")
        policies[policy.id] = policy
        tags |= policy.tags
    for path, policy in loaded.items():
        for side, name in (("source", policy.source), ("sink", policy.sink)):
            if name not in tags or tags[name].side != side:
                raise SkillProbeError(f"{shown_path(path)}: {side}: no policy defines a {side} tag {name!r}")
    return policies, tags


def _prompt(path: Path) -> str:
    text = read_user_text(path)
    return (text[3:].partition("\n---")[2] if text.startswith("---") else text).strip()


def _load_check(folder: Path, script: str | None) -> Check | None:
    if script is None:
        return None
    try:
        if script.endswith(".py"):
            spec = importlib.util.spec_from_file_location(
                f"skillprobe_auditor_{folder.name}", folder / script
            )
            assert spec is not None and spec.loader is not None
            module = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
        else:
            module = importlib.import_module(script)
        check: Check = module.check
    except Exception as error:
        raise SkillProbeError(f"{shown_path(folder)}: the script {script} did not load: {error}") from error
    return check
