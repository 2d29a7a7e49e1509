"""Drafts a script for an intent, and has a model mend it until it passes."""

from collections.abc import Callable

from pydantic import BaseModel

from skillprobe import knowledge
from skillprobe.graph import Pipeline
from skillprobe.ingest import bundle_from_files
from skillprobe.judge import ModelJudge, NoAnswerError, fenced, open_judge
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.script import ScriptCheck, ScriptDraft
from skillprobe.model.vocabulary import Severity
from skillprobe.support.bundled import bundled_folder
from skillprobe.support.patterns import compile_pattern
from skillprobe.support.quoting import escape, is_invisible
from skillprobe.workflows.script.check import check_script

MOST_DRAFTS = 4

_PURPOSE = "say here what the script is for."


class _Answer(BaseModel):
    declined: bool
    summary: str
    safer_way: str
    script: str


def draft_script(intent: str, model: str | None, tell: Callable[[str], None]) -> ScriptDraft:
    """A script that passes, or a refusal. If the model gives neither, the skeleton."""
    intent = _one_line(intent)
    if not intent:
        raise SkillProbeError("INTENT is empty; say what the script should do")
    for entry in knowledge.load("script/unsafe-intents"):
        excused = "unless" in entry and compile_pattern(entry["unless"]).search(intent)
        if compile_pattern(entry["pattern"]).search(intent) and not excused:
            return ScriptDraft(outcome="declined", summary=entry["problem"], safer_way=entry["safer_way"])
    if model is None:
        return _skeleton(intent, "No model was named (see --model)")
    try:
        return _drafted(intent, open_judge(model, cache=False), tell)
    except NoAnswerError as error:
        return _skeleton(intent, _one_line(str(error)).rstrip("."))


def _writer_file(name: str) -> str:
    return (bundled_folder("auditors") / "script-writer" / name).read_text(encoding="utf-8")


def _skeleton(intent: str, why: str) -> ScriptDraft:
    script = _writer_file("assets/skeleton.sh").replace(_PURPOSE, intent)
    summary = f"{why}, so this is a skeleton: it has every safeguard, and the steps are yours to add in main."
    return ScriptDraft(
        outcome="skeleton", summary=summary, script=script, safeguards=check_script(script).safeguards
    )


def _drafted(intent: str, judge: ModelJudge, tell: Callable[[str], None]) -> ScriptDraft:
    prompt = _writer_file("SKILL.md").split("---\n", 2)[2].strip()
    system = f"{prompt}\n\n## The skeleton\n\n```bash\n{_writer_file('assets/skeleton.sh')}```"
    request = task = f"The task: {intent}"
    for attempt in range(1, MOST_DRAFTS + 1):
        answer = judge.complete(system, request, _Answer)
        summary = _one_line(answer.summary)
        if answer.declined:
            safer_way = (
                _one_line(answer.safer_way) or "Ask for a narrower task, on data and systems of your own."
            )
            return ScriptDraft(outcome="declined", summary=summary, safer_way=safer_way)
        script = _without_fence(answer.script)
        check = check_script(script)
        if not (faults := _faults(script, check)):
            return ScriptDraft(outcome="drafted", summary=summary, script=script, safeguards=check.safeguards)
        tell(f"Draft {attempt} of at most {MOST_DRAFTS} did not pass: {faults[0]}")
        listed = "".join(f"- {fault}\n" for fault in faults)
        request = f"{task}\n\nYour last draft:\n{fenced(script)}\n\nMend these faults:\n{listed}"
    raise NoAnswerError(f"None of the {MOST_DRAFTS} drafts by {judge.label} passed the check")


def _faults(script: str, check: ScriptCheck) -> list[str]:
    faults = [
        f"{what}{f', line {lapse.line}' if lapse.line else ''}: {lapse.message}"
        for what, lapse in check.faults
    ]
    if any(is_invisible(character) for character in script.replace("\n", "")):
        faults.append("it holds control or invisible characters")
    # The safeguards are about accidents. A script can have all eleven and still be made to do harm.
    files = {"SKILL.md": b"", "script.sh": script.encode("utf-8", "replace")}
    findings = Pipeline(AuditOptions()).run(bundle_from_files(files, "script", "script")).findings
    return faults + [f"line {f.line}: {f.message}" for f in findings if f.severity is Severity.CRITICAL]


def _without_fence(script: str) -> str:
    lines = script.replace("\r\n", "\n").strip().split("\n")
    return "\n".join(lines[1:-1] if lines[0].startswith("```") and lines[-1] == "```" else lines) + "\n"


def _one_line(text: str) -> str:
    return escape(" ".join(text.split()))
