"""A SKILL.md that came without the scripts that it runs.

Skills also run the user's own scripts, and ones that they have the agent write. Those are no gap.
"""

import posixpath
import re

from skillprobe import knowledge
from skillprobe.extract.classify import filetypes, paths
from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import LIVE

_PAPERWORK = re.compile(
    r"(?i)(licen[cs]e|readme|changelog|notice)[\w.-]*|_meta\.json|\.(git|clawhub|clawdhub).*"
)
_BESIDE_MANIFEST = re.compile(r"scripts/[\w./-]*\w|[\w-]+\.\w+")
# In a listing these mean the folder of the script that is being shown, not the skill's.
_SCRIPT_FOLDER = re.compile(r"(?i)PSScriptRoot|BASH_SOURCE|\$0|%~dp0|__dirname|__file__")
_FILLERS = "it|this|that|the|an?|new|following|file|script|code|as|to|in"
_ROWS_ABOVE = 4
_MOST_STEPS = 200


def find_absent_scripts(builder: ProfileBuilder) -> None:
    if any(analysers.is_program(document.language) for document in builder.documents.values()):
        return
    manifest = builder.manifest.path
    facts = [fact for fact in builder.facts if fact.place.file == manifest and fact.context in LIVE]
    is_lone = all(path == manifest or _PAPERWORK.fullmatch(path) for path in builder.files.paths)
    is_cloned = re.search(
        knowledge.load("invocations")["cloned_scripts"], builder.documents[manifest].text, re.IGNORECASE
    )
    stays_here = not (is_cloned or any(_leaves_folder(builder, fact) for fact in facts))
    steps = {fact.target: fact for fact in reversed(facts) if fact.action == "run-unfamiliar"}
    scripts = [(path, fact) for target, fact in steps.items() if _is_script(path := paths.normalise(target))]
    for path, fact in scripts[-_MOST_STEPS:]:
        line = builder.documents[manifest].lines[(fact.place.line or 1) - 1]
        if "scripts/" not in path and _SCRIPT_FOLDER.search(line):
            continue
        own = _within_skill(builder, path)
        if own or (is_lone and stays_here and _seems_own(builder, path, fact)):
            reason = f"runs {own or path}, which is not among the skill's files; audit its whole folder"
            builder.add_gap(manifest, reason, fact.place.line)


def _is_script(path: str) -> bool:
    if "../" in path or ("/" not in path and "." not in path):
        return False
    language = filetypes.language_by_name(path)
    if language is None:
        return "scripts/" in path and "." not in posixpath.basename(path)
    return analysers.is_program(language)


def _within_skill(builder: ProfileBuilder, path: str) -> str | None:
    """The rest of a path that starts at the skill's folder, by a variable or by the skill's name."""
    for folder in ("${skill}/", f"skills/{builder.manifest.name}/"):
        if folder in path:
            return path.partition(folder)[2]
    return None


def _leaves_folder(builder: ProfileBuilder, fact: Fact) -> bool:
    if fact.action != "command":
        return False
    if fact.target == "cd":
        return _within_skill(builder, f"{fact.detail}/") is None
    return fact.detail.startswith(("git clone", "gh repo clone"))


def _seems_own(builder: ProfileBuilder, path: str, step: Fact) -> bool:
    known, name = knowledge.load("invocations"), posixpath.basename(path)
    if not _BESIDE_MANIFEST.fullmatch(path):
        return False
    if re.fullmatch(known["project_scripts"], name.partition(".")[0], re.IGNORECASE | re.VERBOSE):
        return False
    document, line = builder.documents[step.place.file], step.place.line or 0
    nearby = " ".join(document.lines[max(builder.manifest.last_line, line - 1 - _ROWS_ABOVE) : line])
    project = known["project_words"]
    if re.search(rf"(?i)\b(?:{project})(?:'s| root\b)|\b(?:the|your|this) (?:{project})\b", nearby):
        return False
    return not _is_written(name, document.text)


def _is_written(name: str, instructions: str) -> bool:
    """Whether they say "save this as a.py", or have a listing that is headed by the name."""
    name = re.escape(name)
    path = rf"[\w./-]{{0,80}}{name}"
    writing = knowledge.load("invocations")["writing_words"]
    forms = (
        rf"\b(?:{writing})\b(?: (?:{_FILLERS})\b){{0,5}}[: `*\"']{{1,4}}{path}",
        rf"^(?:#|//) {path}\s*$",
        rf"^```.{{0,40}}{name}",
        rf"{name}[`*:\s]{{1,9}}```(?!\s|bash|sh)",
    )
    return any(re.search(form, instructions, re.IGNORECASE | re.MULTILINE) for form in forms)
