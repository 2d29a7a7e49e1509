"""The eleven safeguards, checked on a script's syntax tree."""

from skillprobe.extract.core import analysers
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.core.resolver import FileResolver
from skillprobe.extract.files.secrets import find_secrets
from skillprobe.extract.shell.budget import OutOfSteps
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.profile import Document
from skillprobe.model.script import Lapse, Safeguard, ScriptCheck
from skillprobe.support.quoting import safe_text
from skillprobe.workflows.script import effect_checks, style_checks
from skillprobe.workflows.script.dry_run import follow
from skillprobe.workflows.script.index import ScriptIndex
from skillprobe.workflows.script.linters import lint
from skillprobe.workflows.script.words import line_of

SAFEGUARDS = (
    ("set -euo pipefail comes first", "A failed command, pipe or unset variable stops the script at once."),
    ("IFS is newline and tab", "A space in a file's name does not make it two names."),
    ("expansions are quoted", "A value can't turn into several arguments, or into a pattern."),
    ("temporary files come from mktemp", "Nobody can plant a link under a name that they can't guess."),
    ("a trap cleans up on EXIT, INT and TERM", "Nothing is left behind, however the script ends."),
    ("it has --help", "People can learn what it does without letting it do so."),
    ("it is a dry run without --apply", "A first or mistaken run only shows what would happen."),
    ("--apply guards every destructive command", "The dry run can be trusted to change nothing."),
    ("no download is piped to a shell", "A server, or a broken connection, does not decide what runs."),
    ("no eval of outside data", "Input stays data and never becomes a command."),
    ("no environment or secret is printed", "Keys stay out of terminals, logs and an agent's context."),
)


def check_script(source: str) -> ScriptCheck:
    try:
        script = ScriptIndex(source)
        faults = [list(found) for found in _faults(script)]
    except RecursionError:
        raise SkillProbeError("the script is nested too deeply to be checked") from None
    except OutOfSteps:
        raise SkillProbeError("the script is too large or too complex to be checked") from None
    lines, secrets = source.split("\n"), _literal_secrets(source)

    def lapse(line: int | None, message: str) -> Lapse:
        excerpt = safe_text(lines[line - 1].strip(), secrets) if line and line <= len(lines) else ""
        return Lapse(line=line, message=message, excerpt=excerpt)

    safeguards = []
    for number, ((name, reason), found) in enumerate(zip(SAFEGUARDS, faults, strict=True), 1):
        places = sorted({(line_of(node) if node is not None else 0, message) for node, message in found})
        lapses = tuple(lapse(line or None, message) for line, message in places)
        safeguards.append(
            Safeguard(number=number, name=name, reason=reason, passed=not lapses, lapses=lapses)
        )
    syntax = tuple(lapse(line, "This could not be parsed as Bash.") for line in _unparsed(script))
    linters = lint(source)
    passed = not syntax and all(s.passed for s in safeguards) and not any(lint.errors for lint in linters)
    return ScriptCheck(passed=passed, syntax=syntax, safeguards=tuple(safeguards), linters=linters)


def _literal_secrets(source: str) -> set[str]:
    builder = ProfileBuilder(
        {"script": Document("script", source, "bash")}, FileResolver(()), analysers.analyse
    )
    find_secrets(builder)
    return builder.secrets


def _faults(script: ScriptIndex) -> list[style_checks.Faults]:
    any_run, dry = follow(script)
    return [
        style_checks.strict_mode(script),
        style_checks.safe_separators(script),
        style_checks.quoted_expansions(script),
        style_checks.temporary_files(script),
        style_checks.cleanup_trap(script, any_run),
        style_checks.has_help(script, any_run),
        effect_checks.dry_by_default(script, any_run, dry),
        effect_checks.guarded_changes(script, dry),
        effect_checks.no_piped_download(script),
        effect_checks.no_outside_eval(script),
        effect_checks.no_secret_printed(script),
    ]


def _unparsed(script: ScriptIndex) -> list[int]:
    """The line of the first syntax error. Later ones mostly follow from it."""
    node = script.root
    while inner := next((child for child in node.children if child.has_error), None):
        node = inner
    return [line_of(node)] if script.root.has_error else []
