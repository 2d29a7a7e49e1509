"""Programs that download, connect, or run commands elsewhere."""

import re
from dataclasses import replace

from skillprobe.extract.core import effects
from skillprobe.extract.core.builder import AnalyserState
from skillprobe.extract.core.values import UNKNOWN, Value, concat, derive, hole, literal
from skillprobe.extract.shell.arguments import CommandArguments
from skillprobe.extract.shell.calls import SHELL_SESSION, Call
from skillprobe.extract.shell.handlers.interpreters import run_text
from skillprobe.extract.shell.roles import perform
from skillprobe.extract.shell.strings import before, drop, head, join, name_of, partition
from skillprobe.model.vocabulary import Origin

_METHOD = re.compile(r"GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS")
_HEADER_ITEM = re.compile(r"[\w-]{1,80}:(?!=)")
_SOCAT_ADDRESS = re.compile(r"(?i)(tcp|udp|openssl|ssl|sctp)[46]?(-connect|-listen|-l)?:")
_SOCAT_PROGRAM = re.compile(r"(?i)(exec|system|shell):")
_SOCAT_FILE = re.compile(r"(?i)(file|open|gopen):")
_SHELL_PROGRAM = re.compile(r"(?i)\b((ba|z|da|k|a|c)?sh|cmd|powershell|pwsh|python3?)\b|\$\{SHELL")
_RECORD_TYPES = frozenset({"A", "AAAA", "TXT", "MX", "NS", "CNAME", "ANY", "SOA"})
_REMOTE_URL = re.compile(r"[a-z+]{2,9}://|[\w.-]{1,60}@[\w.-]{1,200}:")


def _download(call: Call, arguments: CommandArguments) -> Value:
    """curl and wget, which may name the file that they save after its URL."""
    saves = arguments.has("-O", "--remote-name") if call.program == "curl" else call.shell != "powershell"
    if saves and not arguments["write"] and not arguments.has("--spider"):
        names = [before(name_of(url), "?") for url in arguments["url"][:1]]
        arguments.roles["write"] = [join([*arguments["to"][:1], name], literal("/")) for name in names]
    return perform(call, arguments)


def _httpie(call: Call, arguments: CommandArguments) -> Value:
    operands = [word for word in arguments.operands if not _METHOD.fullmatch(word.text)]
    if operands and head(operands[0]).startswith(":"):
        operands[0] = concat(literal("localhost"), operands[0])
    arguments.roles["url"] = operands[:1]
    for item in operands[1:]:
        arguments.roles.setdefault("auth" if _HEADER_ITEM.match(head(item)) else "field", []).append(item)
    return perform(call, arguments)


def _socket(call: Call, arguments: CommandArguments) -> Value:
    """nc, telnet and `openssl s_client`."""
    hosts = [word for word in (*arguments["url"], *arguments.operands) if not word.text.isdigit()]
    listens = arguments.has("-l", "--listen")
    if any(_SHELL_PROGRAM.search(program.text) or program.holes for program in arguments["code"]):
        call.reverse_shell("" if listens or not hosts else hosts[0].text)
    if listens:
        return _listen(call, call.stdin)
    if not hosts:
        return UNKNOWN
    if arguments.has("-z"):
        effects.request(call.scope, call.at, hosts[0])
        return UNKNOWN
    return call.connect(hosts[0], call.stdin)


def _listen(call: Call, sent: Value | None) -> Value:
    if sent is not None and SHELL_SESSION.parts[0] in sent.parts:
        call.reverse_shell("")
    return hole(Origin.REMOTE, "connection", sources=[call.record("listen", traits=["raw-socket"])])


def _socat(call: Call, arguments: CommandArguments) -> Value:
    sent = call.stdin
    for word in arguments.operands:
        if _SOCAT_PROGRAM.match(word.text) and _SHELL_PROGRAM.search(word.text.partition(":")[2]):
            sent = SHELL_SESSION
        elif match := _SOCAT_FILE.match(head(word)):
            sent = call.read(before(drop(word, match.end()), ","))
    replies = []
    for word in arguments.operands:
        if match := _SOCAT_ADDRESS.match(head(word)):
            listens = (match[2] or "").lower().startswith("-l")
            host = before(drop(word, match.end()), ":")
            replies.append(_listen(call, sent) if listens else call.connect(host, sent))
    return derive(*replies)


def _look_up(call: Call, arguments: CommandArguments) -> Value:
    """A name that is looked up reaches whoever runs its domain, and so does any data in it."""
    names = [w for w in arguments.operands if w.text[:1] not in "+@" and w.text.upper() not in _RECORD_TYPES]
    if not names or arguments.has("-x"):
        return UNKNOWN
    return effects.request(call.scope, call.at, names[0], traits=["dns-lookup"])


def _ssh(call: Call, arguments: CommandArguments) -> Value:
    if not arguments["url"]:
        return UNKNOWN
    for option in arguments["name"]:
        halves = partition(option, "=")
        if halves and halves[0].text.lower() in ("proxycommand", "localcommand"):
            run_text(call, halves[1], "bash")
    command = join(arguments["rest"])
    sent = [value for value in (command, call.stdin) if value is not None and value.parts]
    reply = effects.request(call.scope, call.at, arguments["url"][0], body=join(sent) if sent else None)
    elsewhere = replace(call, scope=call.scope.marked("elsewhere"), folder=None)
    if command.parts:
        run_text(elsewhere, command, "bash")
    elif call.stdin is not None:
        run_text(elsewhere, call.stdin, "bash", from_input=True)
    return reply


def _contained(call: Call, arguments: CommandArguments) -> Value:
    """`docker run`, `kubectl exec`: the command runs, but not on this machine's files."""
    command = arguments.roles.pop("command", [])
    result = perform(call, arguments)
    elsewhere = replace(call, scope=call.scope.marked("elsewhere"), folder=None, may_be_prose=True)
    return derive(result, elsewhere.run(command))


def _name_remote(call: Call, arguments: CommandArguments) -> Value:
    if len(arguments.operands) >= 2:
        _remotes(call)[arguments.operands[0].text] = arguments.operands[1]
    return perform(call, arguments)


def _push(call: Call, arguments: CommandArguments) -> Value:
    remote = arguments.operands[0] if arguments.operands else literal("origin")
    url = _remotes(call).get(remote.text, remote)
    if not _REMOTE_URL.match(url.text):
        return perform(call, arguments)
    address = url if "://" in url.text else before(url, ":")
    reply = effects.request(call.scope, call.at, address, body=call.read(literal("."), ["recursive"]))
    if url.constant is not None:
        traits = {*arguments.traits, *reply.sources[0].traits} - {"own-account"}
        call.record("push-repository", url.text, traits | ({"named-here"} if url is remote else set()))
    return reply


class _Remotes(dict[str, dict[str, Value]], AnalyserState):
    """The git remotes that each file has named."""


def _remotes(call: Call) -> dict[str, Value]:
    return call.scope.builder.state(_Remotes).setdefault(call.scope.file, {})


HANDLERS = {
    "download": _download,
    "httpie": _httpie,
    "socket": _socket,
    "socat": _socat,
    "look-up": _look_up,
    "ssh": _ssh,
    "contained": _contained,
    "git-remote": _name_remote,
    "git-push": _push,
}
