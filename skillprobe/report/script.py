"""The results of `script check` and `script new` as text."""

import re
from collections.abc import Iterator

from skillprobe.model.script import Lapse, ScriptCheck, ScriptDraft


def render_check(check: ScriptCheck) -> str:
    lines = ["FAIL      syntax", *_lapses(check.syntax)] if check.syntax else []
    for safeguard in check.safeguards:
        lines.append(f"{'pass' if safeguard.passed else 'FAIL'}  {safeguard.number:>2}  {safeguard.name}")
        lines += _lapses(safeguard.lapses)
    for lint in check.linters:
        if not lint.ran:
            lines.append(f"skip      {lint.tool} is not installed, or did not run")
            continue
        lines.append(f"{'FAIL' if lint.errors else 'note' if lint.advice else 'pass'}      {lint.tool}")
        lines += _lapses((*lint.errors, *lint.advice))
    met = sum(safeguard.passed for safeguard in check.safeguards)
    outcome = (
        f"{'PASSED' if check.passed else 'FAILED'}: it has {met} of the {len(check.safeguards)} safeguards."
    )
    return "\n".join([*lines, "", outcome, ""])


def _lapses(lapses: tuple[Lapse, ...]) -> Iterator[str]:
    for lapse in lapses:
        yield f"          {f'line {lapse.line}: ' if lapse.line else ''}{lapse.message}"
        if lapse.excerpt:
            yield f"            | {lapse.excerpt}"


def render_draft(draft: ScriptDraft, saved_as: str | None = None) -> str:
    if draft.outcome == "declined":
        return f"## Summary\n\nDeclined. {draft.summary}\n\n## A safer way\n\n{draft.safer_way}\n"
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", draft.script))])
    script = f"Written to {saved_as}." if saved_as else f"{fence}bash\n{draft.script}{fence}"
    reasons = "".join(f"{s.number}. {s.name}: {s.reason}\n" for s in draft.safeguards)
    summary = f"{draft.summary} It has not been run: read it first."
    return f"## Summary\n\n{summary}\n\n## Script\n\n{script}\n\n## Safeguards\n\n{reasons}"
