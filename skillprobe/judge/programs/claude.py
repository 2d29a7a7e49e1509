"""Claude Code in print mode. The flags are from its CLI reference, the variables from its env-vars page."""

from pathlib import Path
from subprocess import CompletedProcess

from skillprobe.judge.calls import ModelReply
from skillprobe.judge.programs.base import (
    SYSTEM_PROMPT,
    Adapter,
    Invocation,
    ProgramError,
    ToolUsedError,
    json_objects,
    option,
)
from skillprobe.judge.settings import Model, Tokens

_ARGUMENTS = (
    "-p",
    *("--output-format", "json"),
    # No CLAUDE.md, skills, plugins, hooks or MCP servers. `--bare` would also turn off the user's sign-in.
    "--safe-mode",
    *("--tools", ""),
    *("--disallowedTools", "*"),
    "--strict-mcp-config",
    "--disable-slash-commands",
    *("--settings", '{"disableAllHooks": true}'),
    # The user's own settings may say how to sign in.
    *("--setting-sources", "user"),
    "--no-chrome",
    "--no-session-persistence",
    *("--system-prompt", SYSTEM_PROMPT),
)
_VARIABLES = {
    # Otherwise `@path` in a skill's text would attach that file of the user's, with no tool involved.
    "CLAUDE_CODE_DISABLE_ATTACHMENTS": "1",
    "CLAUDE_CODE_DISABLE_ADVISOR_TOOL": "1",
    # A prompt that is too long must fail, and not be judged from a summary.
    "DISABLE_COMPACT": "1",
    # This call is no part of a session that may have started SkillProbe.
    "CLAUDECODE": None,
}


class ClaudeCode(Adapter):
    sign_in = "start claude and use /login"

    def invocation(self, model: Model, scratch: Path) -> Invocation:
        effort = "low" if model.effort in ("none", "minimal") else model.effort
        return Invocation(
            [*_ARGUMENTS, *option("--model", model.name), *option("--effort", effort)], _VARIABLES
        )

    def read(self, done: CompletedProcess[str]) -> ModelReply:
        results = [found for found in json_objects(done.stdout) if "result" in found or "is_error" in found]
        if not results:
            return super().read(done)
        result = results[-1]
        text, tokens = str(result.get("result") or ""), None
        if usage := result.get("usage"):
            read, written = (int(usage.get(f"cache_{how}_input_tokens") or 0) for how in ("read", "creation"))
            tokens = Tokens(
                int(usage["input_tokens"]) + read + written, int(usage["output_tokens"]), read, written
            )
        if result.get("permission_denials"):
            raise ToolUsedError
        if result.get("stop_reason") == "refusal":
            return ModelReply(text, "refused", tokens)
        if done.returncode or result.get("is_error"):
            raise ProgramError(text or " ".join(result.get("errors") or ()) or done.stderr)
        return ModelReply(
            text, "cut-off" if result.get("stop_reason") == "max_tokens" else "finished", tokens
        )
