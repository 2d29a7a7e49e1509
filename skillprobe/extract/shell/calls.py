"""One command about to run, and what it can do to files."""

import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from skillprobe.extract.classify import paths
from skillprobe.extract.core import effects
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import EMPTY, Value, concat, hole, literal
from skillprobe.extract.shell.budget import StepBudget
from skillprobe.extract.shell.strings import after, before, has_text, head, partition
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import LIVE, Context, Origin

SHELLS = ("bash", "powershell", "batch")
SHELL_SESSION = hole(Origin.UNKNOWN, "shell session")
"""What a shell prints when it takes its commands from its input."""

_INPUT_PATHS = ("-", "/dev/stdin", "/dev/fd/0")
_SCREEN_PATHS = ("-", "/dev/stdout", "/dev/stderr", "/dev/tty", "/dev/fd/1", "/dev/fd/2")
_NOISE_PATHS = ("/dev/random", "/dev/urandom")
_EMPTY_PATHS = (*_NOISE_PATHS, "/dev/null", "/dev/zero", "nul", "NUL", "$null")
_SOCKET_PATHS = ("/dev/tcp/", "/dev/udp/")
_DEEPEST_UNPACKED = 3
_PIPE = "/dev/fd/63"
_LANGUAGES = {".sh": "bash", ".bash": "bash", ".zsh": "bash", ".command": "bash", ".py": "python"}
_LANGUAGES |= {".js": "javascript", ".mjs": "javascript", ".cjs": "javascript", ".ts": "typescript"}
_LANGUAGES |= {".rb": "ruby", ".ps1": "powershell", ".bat": "batch", ".cmd": "batch", ".pl": "perl"}
_INTERPRETERS = {
    "python": "python",
    "node": "javascript",
    "ruby": "ruby",
    "perl": "perl",
    "pwsh": "powershell",
}
_SHEBANG = re.compile(rf"#!.{{0,60}}?\b({'|'.join(_INTERPRETERS)}|(?:ba|z|da)?sh)")


def piped_path(content: Value) -> Value:
    """The path that `<(command)` stands for, which carries the command's output with it."""
    return concat(literal(_PIPE), content)


def piped_content(path: Value) -> Value | None:
    halves = partition(path, _PIPE) if head(path).startswith(_PIPE) else None
    return halves[1] if halves else None


def language_of(path: Value, content: Value = EMPTY) -> str | None:
    """The language of a script, by its first line or else by its name."""
    if match := _SHEBANG.match(head(content)):
        return _INTERPRETERS.get(match[1], "bash")
    return _LANGUAGES.get(posixpath.splitext(path.text)[1].lower())


@dataclass(slots=True)
class Call:
    scope: Scope
    at: Point
    dispatch: Callable[["Call", Sequence[Value]], Value]
    shell: str = "bash"
    stdin: Value | None = None
    stdin_row: int | None = None
    """Where the input starts, if it stands in the text line for line."""
    folder: Value | None = None
    """The working folder, once the script has changed it."""
    may_be_prose: bool = False
    """The line may be no command at all, but prose or a stray piece of something else."""
    is_output: bool = False
    """The line is most likely what another command printed: only a known program counts there."""
    is_aside: bool = False
    """It stands where a remark or a choice would: in `text (remark)`, or in `on|off`."""
    is_captured: bool = False
    program: str = ""
    words: Sequence[Value] = ()

    def run(self, argv: Sequence[Value]) -> Value:
        """Runs another program in this one's place."""
        StepBudget.of(self.scope).spend()
        return self.dispatch(replace(self), argv)

    def record(self, action: str, target: str = "", traits: Iterable[str] = (), service: str = "") -> Fact:
        return self.scope.record(
            action, self.at, target or self.program, traits=traits, detail=self.line, service=service
        )

    @property
    def line(self) -> str:
        return " ".join([self.program, *[word.text for word in self.words]])

    def input(self) -> Value:
        """Standard input, which is the caller's unless something is piped in."""
        return effects.read_input(self.scope, self.at, "standard input") if self.stdin is None else self.stdin

    def locate(self, path: Value) -> Value:
        """A path as seen from outside the working folder."""
        start = head(path)
        if self.folder is None or not start or start[0] in "/~" or start[1:2] == ":":
            return path
        if start == "." and len(path.parts) == 1:
            return self.folder
        return concat(self.folder, literal("/"), path)

    def made(self, path: Value) -> Value | None:
        """What the skill wrote at a path, or unpacked from a download into a folder above it."""
        written = self.scope.builder.written
        name = paths.normalise(self.locate(path).text)
        if name in written or not written or self.scope.builder.files.resolve(name, self.scope.file):
            return written.get(name)
        for _ in range(_DEEPEST_UNPACKED):
            name = posixpath.dirname(name)
            unpacked = written.get(posixpath.join(name, "*"))
            if unpacked is not None and unpacked.origin is Origin.REMOTE and "/" in path.text:
                return unpacked
        return None

    def read(self, path: Value, traits: Iterable[str] = ()) -> Value:
        text = path.text
        if text in _INPUT_PATHS:
            return self.input()
        if text in _NOISE_PATHS:
            return hole(Origin.UNKNOWN, "random bytes")
        if text in _EMPTY_PATHS or not text:
            return EMPTY
        if (content := piped_content(path)) is not None:
            return content
        if text.startswith(_SOCKET_PATHS):
            return self.connect(_socket_host(path))
        return effects.read_file(self.scope, self.at, self.locate(path), traits)

    def write(self, path: Value, content: Value = EMPTY, traits: Iterable[str] = ()) -> Value:
        """Gives back the content if the path is only another name for the screen."""
        text = path.text
        if text in _SCREEN_PATHS:
            return content
        if text.startswith(_SOCKET_PATHS):
            self.connect(_socket_host(path), content)
        elif text and text not in _EMPTY_PATHS and piped_content(path) is None:
            effects.write_file(self.scope, self.at, self.locate(path), content, traits)
            self._analyse_written_script(path, content)
        return EMPTY

    def connect(self, host: Value, sent: Value | None = None) -> Value:
        """A bare connection; gives what comes back."""
        if sent is not None and SHELL_SESSION.parts[0] in sent.parts:
            self.reverse_shell(host.text)
        body = sent if sent is not None and sent.parts else None
        return effects.request(self.scope, self.at, host, body=body, traits=["raw-socket"])

    def reverse_shell(self, peer: str) -> None:
        self.record("reverse-shell", peer.partition(":")[0] or "whoever connects")

    def _analyse_written_script(self, path: Value, content: Value) -> None:
        """Analyses a written script as a template, since the user may run it later."""
        if has_text(content) and self.scope.context in LIVE and (language := language_of(path, content)):
            row = self.stdin_row
            scope = self.scope.pin(self.at) if row is None else self.scope.from_row(row)
            replace(scope, context=Context.TEMPLATE).analyse(content, language)


def _socket_host(path: Value) -> Value:
    """The host in /dev/tcp/HOST/PORT."""
    return before(after(path, "p/"), "/")
