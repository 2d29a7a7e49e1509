"""Asks a program: the prompt on standard input, in an empty folder, with no shell."""

import os
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from subprocess import CompletedProcess
from typing import Any

from skillprobe.judge.calls import ModelReply, NoAnswerError, Request
from skillprobe.judge.programs.base import Adapter, ProgramError
from skillprobe.judge.programs.claude import ClaudeCode
from skillprobe.judge.programs.codex import Codex
from skillprobe.judge.programs.gemini import GeminiCli
from skillprobe.judge.providers import Dialect, ExitError, SetupError
from skillprobe.judge.services import AGENT_PROGRAMS
from skillprobe.judge.settings import Model
from skillprobe.model.errors import SkillProbeError
from skillprobe.support.limits import MAX_MODEL_OUTPUT_BYTES, in_mib
from skillprobe.support.programs import (
    OutputLimitError,
    end_programs_on_termination,
    find_program,
    run_program,
)
from skillprobe.support.quoting import safe_text

_ADAPTERS = {"claude-code": ClaudeCode(), "codex": Codex(), "gemini-cli": GeminiCli(), "command": Adapter()}
_UNKNOWN_FLAG = re.compile(r"unknown (option|argument)|unexpected argument", re.IGNORECASE)
_SIGNED_OUT = re.compile(
    r"not logged in|/login\b|(log|sign) ?in again|invalid api key|401 unauthorized|authentication_error"
    r"|auth method|manual authorization|error authenticating",
    re.IGNORECASE,
)
_REFUSED = re.compile(
    r"safeguards flagged|can't help with this|usage polic|safety settings|cybersecurity risk", re.IGNORECASE
)
_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSW|CREDENTIAL", re.IGNORECASE)
_ADDRESS_OR_PATH = re.compile(
    r"\b[a-z]+://\S+|\b\d{1,3}(?:\.\d{1,3}){3}\b|\b[\w.+-]{1,64}@[\w.-]+|(?<![\w.])(?:/[^/\s'\"]+){2,}"
)
_SHORTEST_SECRET = 8
_ACCOUNT_WIDTH = 240


class ProgramProvider:
    """Keeps to the time-out by itself, so that the program has ended when `send` returns."""

    def __init__(self, model: Model, stopped: Callable[[], bool]) -> None:
        """Raises SkillProbeError if the program is not there."""
        self._model, self._stopped = model, stopped
        self._adapter = _ADAPTERS[model.service]
        self._has_answered = False
        name = model.command[0] if model.command else AGENT_PROGRAMS[model.service]
        if (program := find_program(name)) is None:
            where = "neither on PATH nor at an absolute path" if model.command else "not on PATH"
            raise SkillProbeError(f"{model.label} needs the program {name}, which is {where}")
        self._program = program
        end_programs_on_termination()

    def send(self, request: Request[Any], output_tokens: int, dialect: Dialect) -> ModelReply:
        # The instructions come first, so a skill's text is never read as a slash command.
        done = self._run(self._adapter.encode(f"{request.system}\n\n{request.user}\n"))
        try:
            reply = self._adapter.read(done)
        except ProgramError as error:
            account = _presentable(str(error))
            if _REFUSED.search(str(error)):
                return ModelReply(account, "refused", None)
            self._raise_if_unusable(str(error), account)
            raise ExitError(done.returncode, account) from None
        self._has_answered = True
        return reply

    def _run(self, prompt: str) -> CompletedProcess[str]:
        try:
            with tempfile.TemporaryDirectory(prefix="skillprobe-", ignore_cleanup_errors=True) as scratch:
                folder = Path(scratch, "empty")
                folder.mkdir()
                arguments, variables = self._adapter.invocation(self._model, Path(scratch))
                environment = {**os.environ, **variables, "PWD": str(folder), "OLDPWD": None}
                return run_program(
                    [self._program, *arguments],
                    prompt,
                    folder=folder,
                    environment={name: value for name, value in environment.items() if value is not None},
                    seconds=self._model.timeout,
                    max_bytes=MAX_MODEL_OUTPUT_BYTES,
                    cancelled=self._stopped,
                )
        except OutputLimitError:
            raise NoAnswerError(f"printed more than {in_mib(MAX_MODEL_OUTPUT_BYTES)}") from None
        except TimeoutError:
            raise
        except OSError as error:
            raise NoAnswerError(f"could not be started ({error.strerror})") from None

    def _raise_if_unusable(self, said: str, account: str) -> None:
        """Nothing is known of a command's messages, and an agent that has answered was set up well."""
        if self._model.command or self._has_answered:
            return
        if _UNKNOWN_FLAG.search(said):
            raise SetupError(
                "was not used, since this version lacks a flag that turns off its tools, hooks or skills: "
                f"update it. It said: {account}"
            )
        if _SIGNED_OUT.search(said):
            raise SetupError(f"is not signed in: {self._adapter.sign_in}. It said: {account}")


def _presentable(said: str) -> str:
    """The line that best explains a failure, without what would reveal the machine in a report."""
    lines = [line.strip() for line in said.splitlines() if line.strip()] or [""]
    line = next((line for line in reversed(lines) if re.search(r"(?i)error\b.*:|^unknown", line)), lines[-1])
    secrets = [v for n, v in os.environ.items() if _SECRET_NAME.search(n) and len(v) >= _SHORTEST_SECRET]
    return safe_text(_ADDRESS_OR_PATH.sub("…", line[:4000]), secrets, _ACCOUNT_WIDTH)
