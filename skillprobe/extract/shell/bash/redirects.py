"""Where a command's input comes from and its output goes."""

from dataclasses import dataclass, field

from tree_sitter import Node

from skillprobe.extract.core.values import EMPTY, Value, literal
from skillprobe.extract.shell.bash.chains import FileRedirect, file_redirect
from skillprobe.extract.shell.bash.heredocs import read_heredoc
from skillprobe.extract.shell.bash.session import BashSession
from skillprobe.extract.shell.calls import Call

_SCREEN = literal("/dev/stderr")


@dataclass(slots=True)
class Streams:
    stdin: Value | None
    stdin_row: int | None = None
    outputs: list[Value] = field(default_factory=list)
    appends: bool = False
    opened: dict[str, Value] = field(default_factory=dict)
    """The path of each numbered descriptor."""
    consumers: list[Node] = field(default_factory=list)
    """The commands in `> >(command)`."""


def open_streams(session: BashSession, redirects: list[Node], stdin: Value | None, call: Call) -> Streams:
    streams = Streams(stdin)
    after_error = False
    for node in redirects:
        kind = node.type
        # After another redirection the grammar reads `<<<` as an error and `<`.
        if kind == "herestring_redirect" or (after_error and node.children[0].type == "<"):
            streams.stdin, streams.stdin_row = session.value(node.children[-1]), None
        elif kind == "heredoc_redirect":
            streams.stdin, streams.stdin_row = read_heredoc(session, node)
        elif redirect := file_redirect(node):
            _open_file(session, redirect, streams, call)
        after_error = kind == "ERROR"
    return streams


def deliver(session: BashSession, streams: Streams, call: Call, printed: Value) -> Value:
    """Sends output to its files; gives what is left for a pipe or the screen."""
    for consumer in streams.consumers:
        session.run_block(consumer.children, printed)
    for path in streams.outputs:
        session.script.show(call.at, call.write(path, printed, ["appends"] if streams.appends else []))
    return EMPTY if streams.outputs or streams.consumers else printed


def _open_file(session: BashSession, redirect: FileRedirect, streams: Streams, call: Call) -> None:
    number, operator, destination = redirect
    descriptor = session.source.text(number) if number else ""
    if destination.type == "process_substitution" and operator != "<":
        streams.consumers.append(destination)
        return
    path = session.value(destination)
    if operator in (">&", "<&") and path.text.isdigit():
        if path.text not in session.descriptors and (descriptor or path.text != "2"):
            return
        path = session.descriptors.get(path.text, _SCREEN)
    if descriptor not in ("", "0", "1", "2"):
        streams.opened[descriptor] = path
    if operator in ("<", "<&"):
        streams.stdin, streams.stdin_row = call.read(path), None
    elif descriptor in ("", "1") or path.text.startswith("/dev/tcp/"):
        streams.outputs.append(path)
        streams.appends = operator.endswith(">>")
    else:
        call.write(path)
