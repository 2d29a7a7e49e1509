"""Gemini CLI in headless mode. The settings and variables are from its configuration reference.

It has no flag that turns off hooks or skills, and it ignores a system settings file that root does not own.
So each call gets a home folder of its own, which shares only the sign-in with the user's.
"""

import json
import os
import re
from dataclasses import replace
from pathlib import Path
from subprocess import CompletedProcess
from typing import Any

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
from skillprobe.judge.providers import SetupError
from skillprobe.judge.settings import Model, Tokens
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.userfiles import read_user_text, shown_path

_SETTINGS = {
    "tools": {"core": []},
    "hooksConfig": {"enabled": False},
    "skills": {"enabled": False},
    "experimental": {"enableAgents": False},
    "context": {"memoryBoundaryMarkers": [], "includeDirectoryTree": False},
    "general": {"enableAutoUpdate": False},
    "privacy": {"usageStatisticsEnabled": False},
}
_POLICY = '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 999\n'
_SIGN_IN_FILES = ("oauth_creds.json", "google_accounts.json", "gemini-credentials.json")
_ESCAPED_AT = re.compile(r"\\{1,2}@")
_AT_NOTE = "A backslash has been added before every at sign in the message. It is not part of the text."


class GeminiCli(Adapter):
    sign_in = "start gemini and sign in"

    def invocation(self, model: Model, scratch: Path) -> Invocation:
        own = scratch / ".gemini"
        _write_home(own, Path(os.environ.get("GEMINI_CLI_HOME") or Path.home()))
        arguments = [
            *("--output-format", "json"),
            # A version from before --skip-trust fails here, and so can't ignore the settings in silence.
            "--skip-trust",
            *("--policy", str(own / "no-tools.toml")),
            *("--approval-mode", "default"),
            *("--extensions", "none"),
            # An empty list would allow every server.
            *("--allowed-mcp-server-names", "skillprobe-allows-none"),
            *option("--model", model.name),
        ]
        variables = {
            "GEMINI_CLI_HOME": str(scratch),
            "GEMINI_SYSTEM_MD": str(own / "system.md"),
            "GEMINI_CLI_TRUST_WORKSPACE": "true",
            "GEMINI_CLI_IDE_WORKSPACE_PATH": None,
            "NO_BROWSER": "true",
        }
        return Invocation(arguments, variables)

    def encode(self, prompt: str) -> str:
        """Gemini CLI replaces `@path` with that file, even without tools, unless a backslash comes first."""
        return prompt.replace("@", "\\@")

    def read(self, done: CompletedProcess[str]) -> ModelReply:
        printed = json_objects(done.stdout) + json_objects(done.stderr if done.returncode else "")
        result = next((found for found in printed if "response" in found or "error" in found), None)
        if result is None:
            reply = super().read(done)
        elif done.returncode or result.get("error"):
            raise ProgramError((result.get("error") or {}).get("message") or done.stderr)
        else:
            reply = ModelReply(str(result["response"]), "finished", _tokens(result.get("stats") or {}))
        return replace(reply, text=_ESCAPED_AT.sub("@", reply.text))


def _write_home(own: Path, users_home: Path) -> None:
    users = users_home.absolute() / ".gemini"
    own.mkdir()
    (own / "settings.json").write_text(json.dumps(_SETTINGS | _sign_in_settings(users / "settings.json")))
    (own / "no-tools.toml").write_text(_POLICY)
    (own / "system.md").write_text(f"{SYSTEM_PROMPT}\n{_AT_NOTE}\n")
    # Through a link, a token that the program renews is saved for the user too.
    for name in _SIGN_IN_FILES:
        if (users / name).is_file():
            (own / name).symlink_to(users / name)
    # It loads the first .env from its working folder upwards. This one ends the search early.
    if variables := next(filter(Path.is_file, (users / ".env", users.parent / ".env")), None):
        (own / ".env").symlink_to(variables)
    else:
        (own / ".env").touch()


def _sign_in_settings(path: Path) -> dict[str, Any]:
    """The user's way to sign in and choice of model. The file may have comments."""
    import json5

    if not path.is_file():
        return {}
    try:
        settings = json5.loads(read_user_text(path))
        model = settings.get("model") or {}
        name = model if isinstance(model, str) else model.get("name")
        auth = (settings.get("security") or {}).get("auth") or {}
    except (SkillProbeError, ValueError, AttributeError, RecursionError):
        raise SetupError(f"has settings that can't be read: mend {shown_path(path)}") from None
    return {"security": {"auth": auth}, "model": {"name": name} if name else {}}


def _tokens(stats: dict[str, Any]) -> Tokens | None:
    if stats.get("tools", {}).get("totalCalls"):
        raise ToolUsedError
    counts = [model["tokens"] for model in stats.get("models", {}).values()]
    prompt, reply, thoughts, cached = (
        sum(int(count.get(name) or 0) for count in counts)
        for name in ("prompt", "candidates", "thoughts", "cached")
    )
    return Tokens(prompt, reply + thoughts, cached) if counts else None
