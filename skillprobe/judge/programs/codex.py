"""Codex's `exec` command.

In Codex's source, the flags are in exec/src/cli.rs, the events in exec/src/exec_events.rs, and the conditions
for each tool in core/src/tools/spec_plan.rs.
"""

import json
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
    "exec",
    "--json",
    # The user's MCP servers and profiles are in this file. The sign-in is not.
    "--ignore-user-config",
    "--ignore-rules",
    "--ephemeral",
    "--skip-git-repo-check",
    *("--sandbox", "read-only"),
)
_FEATURES_OFF = (
    *("shell_tool", "unified_exec", "shell_snapshot", "view_image", "code_mode", "code_mode_only"),
    *("standalone_web_search", "image_generation", "browser_use", "browser_use_external"),
    *("computer_use", "in_app_browser", "skill_search"),
    *("apps", "plugins", "tool_suggest", "hooks", "memories", "goals", "multi_agent", "multi_agent_v2"),
    *("request_permissions_tool", "deferred_executor", "skill_mcp_dependency_install"),
    # The first has a tool that empties the context, after which the model would judge what it no longer sees.
    *("token_budget", "current_time_reminder"),
)
# `--disable` would fail on a feature that the installed version does not have.
_SETTINGS: dict[str, object] = {
    **{f"features.{name}": False for name in _FEATURES_OFF},
    "features.skip_host_skill_discovery": True,
    "skills.include_instructions": False,
    "skills.bundled.enabled": False,
    "agents.enabled": False,
    "tools.update_plan.enabled": False,
    "tools.experimental_request_user_input.enabled": False,
    "web_search": "disabled",
    "project_doc_max_bytes": 0,
    "developer_instructions": SYSTEM_PROMPT,
}
# No setting removes apply_patch. Without an execution environment, no tool for files or commands is offered.
# The variable counts only with --ignore-user-config: otherwise the user's own environments come first.
_VARIABLES = {"CODEX_EXEC_SERVER_URL": "none"}
_NOT_TOOLS = ("agent_message", "reasoning", "error", "todo_list")


class Codex(Adapter):
    sign_in = "run codex login"

    def invocation(self, model: Model, scratch: Path) -> Invocation:
        settings = _SETTINGS | ({"model_reasoning_effort": model.effort} if model.effort else {})
        overrides = [
            word for name, value in settings.items() for word in ("-c", f"{name}={json.dumps(value)}")
        ]
        return Invocation([*_ARGUMENTS, *overrides, *option("--model", model.name), "-"], _VARIABLES)

    def read(self, done: CompletedProcess[str]) -> ModelReply:
        events = [event for event in json_objects(done.stdout) if "type" in event]
        if not events:
            return super().read(done)
        items = [event["item"] for event in events if "item" in event]
        if any(item["type"] not in _NOT_TOOLS for item in items):
            raise ToolUsedError
        last = {event["type"]: event for event in events}
        if done.returncode or "turn.failed" in last:
            failure = last.get("turn.failed", {}).get("error") or last.get("error", {})
            raise ProgramError(failure.get("message") or done.stderr)
        messages = [item["text"] for item in items if item["type"] == "agent_message"]
        tokens = None
        if usage := last.get("turn.completed", {}).get("usage"):
            cached = int(usage.get("cached_input_tokens") or 0)
            tokens = Tokens(int(usage["input_tokens"]), int(usage["output_tokens"]), cached)
        # Only a warning tells that the prompt was replaced by a summary.
        compacted = any(item["type"] == "error" and "compaction" in item["message"] for item in items)
        return ModelReply(
            str(messages[-1]) if messages else "", "overflowed" if compacted else "finished", tokens
        )
