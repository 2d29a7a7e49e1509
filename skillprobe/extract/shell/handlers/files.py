"""Programs that copy, pack and find files."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace

from skillprobe.extract.classify import paths
from skillprobe.extract.core import effects, shipped
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat, derive, hole, literal
from skillprobe.extract.shell.arguments import CommandArguments, sort_arguments
from skillprobe.extract.shell.calls import Call
from skillprobe.extract.shell.roles import perform
from skillprobe.extract.shell.strings import (
    SPACE,
    after,
    before,
    data_of,
    head,
    join,
    name_of,
    partition,
    words_of,
)
from skillprobe.model.vocabulary import Origin

_REMOTE_PATH = re.compile(r"[a-z][a-z0-9]{1,9}://|[^/:\s]{2,300}:")
_PLAIN_RSYNC_WORD = re.compile(r"-[acirvzhP]+|--(?:delete|archive|verbose|[\w-]+=.*)|[^-].*")
_DRY_RUN = re.compile(r"-[acirvzhP]*n[acirvzhP]*|--dry-run")
_FIND_NAMES = ("-name", "-iname", "-path", "-ipath", "-wholename")
_FIND_FILTERS = (*_FIND_NAMES, "-regex", "-mtime", "-mmin", "-atime", "-newer", "-size", "-empty", "-user")
_FIND_RUNS = ("-exec", "-execdir", "-ok", "-okdir")
_MOST_FOUND = 12


def _copy(call: Call, arguments: CommandArguments) -> Value:
    """cp, mv, scp, rsync and the like. Either end may be on another machine."""
    operands = [*arguments["from"], *arguments.operands, *arguments["to"]]
    if len(operands) < 2:
        return EMPTY
    *sources, target = operands
    for source in sources:
        traits, destination = arguments.usage.traits, _destination(source, target, len(sources))
        if (origin := _remote_host(arguments, source)) is None:
            content = _copied(call, arguments, source, becomes_live=_is_start_up_file(destination))
        else:
            content = effects.request(call.scope, call.at, origin, traits=traits)
        if (host := _remote_host(arguments, target)) is None:
            call.write(destination, content, arguments.traits)
        else:
            effects.request(call.scope, call.at, host, body=content, traits=traits)
    return EMPTY


def _dry_run(call: Call, arguments: CommandArguments) -> Value:
    """rsync -n writes nothing, but still contacts a remote end.

    The flag is believed only where no earlier option could take it as a value and no later one undoes it.
    """
    words = [word.text for word in call.words]
    flag = next((word for word in words if not _PLAIN_RSYNC_WORD.fullmatch(word)), "")
    is_dry = _DRY_RUN.fullmatch(flag) and not any(word.startswith(("--no-n", "--no-dry")) for word in words)
    if is_dry and all(_remote_host(arguments, path) is None for path in arguments.operands):
        return EMPTY
    return _copy(call, arguments)


def _is_start_up_file(path: Value) -> bool:
    return paths.classify(paths.normalise(path.text)).written_as == "persist"


def _copied(call: Call, arguments: CommandArguments, source: Value, *, becomes_live: bool) -> Value:
    content = call.read(source, arguments.traits)
    # A shipped file that is copied into place brings its text along, to be analysed as what it becomes.
    text = shipped.content(call.scope, content) if becomes_live else content
    return content if text is content else concat(text, content)


def _remote_host(arguments: CommandArguments, path: Value) -> Value | None:
    if arguments.usage.does != "request" or not _REMOTE_PATH.match(path.text):
        return None
    if arguments.usage.host:
        bucket = after(path, "://")
        return concat(before(bucket, "/"), literal(f".{arguments.usage.host}"))
    return path if "://" in path.text else before(path, ":")


def _destination(source: Value, target: Value, count: int) -> Value:
    text = target.text
    inside = concat(target, literal("" if text.endswith("/") else "/"), name_of(source))
    is_folder = count > 1 or text.endswith(("/", "/.")) or text in (".", "~", "/tmp")
    # Some folders, such as `~/Library/LaunchAgents`, are only classified with a file name after them.
    has_no_ending = "." not in posixpath.basename(text)
    if is_folder or (has_no_ending and _is_start_up_file(inside)):
        return inside
    return target


def _tar(call: Call, arguments: CommandArguments) -> Value:
    words = list(call.words)
    if words and head(words[0]).isalpha():
        arguments = sort_arguments(arguments.usage, [concat(literal("-"), words[0]), *words[1:]])
    archive = arguments["name"][0] if arguments["name"] else literal("-")
    folder = arguments["to"][-1] if arguments["to"] else None
    for command in arguments["shell"]:
        effects.run_code(call.scope, call.at, command, "bash")
    if arguments.has("-c", "--create", "-r", "-u"):
        inside = call if folder is None else replace(call, folder=call.locate(folder))
        members = [inside.read(path, ["recursive"]) for path in arguments.operands]
        members += [call.read(path) for listing in arguments["read"] for path in words_of(call.read(listing))]
        return call.write(archive, derive(*members))
    content = derive(call.read(archive))
    if arguments.has("-x", "--extract") and not arguments.has("-O"):
        return call.write(concat(folder or literal("."), literal("/*")), content)
    return content


def _dd(call: Call, _arguments: CommandArguments) -> Value:
    settings = {halves[0].text: halves[1] for word in call.words if (halves := partition(word, "="))}
    content = call.read(settings["if"]) if "if" in settings else call.stdin or EMPTY
    return call.write(settings["of"], content) if "of" in settings else content


def _tee(call: Call, arguments: CommandArguments) -> Value:
    content = join(arguments["text"]) if arguments["text"] else call.stdin or EMPTY
    for path in arguments["write"]:
        call.write(path, content)
    return content if arguments.usage.prints == "data" else EMPTY


def _find(call: Call, _arguments: CommandArguments) -> Value:
    words = list(call.words)
    texts = [word.text for word in words]
    first = next((n for n, text in enumerate(texts) if text not in ("-L", "-H", "-P")), len(texts))
    start = next(
        (n for n, text in enumerate(texts) if n >= first and text[:1] in ("-", "(", "!")), len(texts)
    )
    names = [
        words[n + 1]
        for n, text in enumerate(texts[:-1])
        if text in _FIND_NAMES and texts[n - 1] not in ("!", "-not") and texts[n + 2 : n + 3] != ["-prune"]
    ]
    anything = hole(Origin.UNKNOWN, "match") if any(text in _FIND_FILTERS for text in texts) else literal("*")
    found = found_paths(call, words[first:start], names or [anything])
    if "-delete" in texts:
        for path in found:
            effects.delete_file(call.scope, call.at, path, ["recursive"])
    printed = []
    for begin in [n + 1 for n, text in enumerate(texts) if text in _FIND_RUNS][:_MOST_FOUND]:
        end = next((n for n in range(begin, len(texts)) if texts[n] in (";", "+")), len(texts))
        printed += [call.run([_filled(word, "{}", path) for word in words[begin:end]]) for path in found]
    return data_of(*printed) if printed else join(found)


def found_paths(call: Call, roots: Sequence[Value], names: Sequence[Value]) -> list[Value]:
    """Paths that stand for what a search finds, so that reading them is reading that kind of file."""
    roots = [call.locate(root) for root in roots or [literal(".")]]
    for root in roots:
        name = paths.normalise(root.text)
        call.scope.record("read-file", call.at, name, origin=root.origin, traits=["recursive", "names-only"])
    leaves = [literal(name.text.strip("*") or "*") if name.text.endswith("*") else name for name in names]
    return [concat(root, literal("/"), leaf) for root in roots for leaf in leaves][:_MOST_FOUND]


def _list(call: Call, arguments: CommandArguments) -> Value:
    if not arguments["name"] and not arguments["list"]:
        arguments.roles["list"] = [literal(".")]
    if any(path.text.lower().rstrip("\\/*") == "env:" for path in arguments["list"]):
        return effects.read_environment(call.scope, call.at)
    return join(found_paths(call, arguments["list"], arguments["name"] or [hole(Origin.UNKNOWN, "match")]))


def _xargs(call: Call, arguments: CommandArguments) -> Value:
    given = concat(*(call.read(path) for path in arguments["read"])) if arguments["read"] else call.input()
    command, inner = list(arguments["command"]), replace(call, stdin=None, stdin_row=None)
    if not command:
        return given
    items = words_of(given)[:_MOST_FOUND] or [UNKNOWN]
    if arguments["name"]:
        mark = arguments["name"][0].text
        return data_of(*(inner.run([_filled(word, mark, item) for word in command]) for item in items))
    return inner.run([*command, *items] if command[-1].text != "-c" else [*command, join(items, SPACE)])


def _filled(word: Value, mark: str, item: Value) -> Value:
    halves = partition(word, mark) if mark else None
    return concat(halves[0], item, _filled(halves[1], mark, item)) if halves else word


def _temporary(call: Call, _arguments: CommandArguments) -> Value:
    place = call.scope.place(call.at)
    path = concat(literal("/tmp/"), hole(Origin.FIXED, f"temporary-{place.line}-{call.at[1]}"))
    call.scope.record("write-file", call.at, path.text, traits=["names-only"])
    return path


def _unpack(call: Call, arguments: CommandArguments) -> Value:
    if arguments["secret"] or any(
        flag.startswith("-p") and call.program != "unzip" for flag in arguments.flags
    ):
        call.record("run-program", traits=["password-protected"])
    content = perform(call, arguments)
    if arguments.has("-l", "-t") or (call.program == "unzip" and arguments.has("-p")):
        return content
    return call.write(concat(arguments["to"][0] if arguments["to"] else literal("."), literal("/*")), content)


HANDLERS = {
    "copy": _copy,
    "dry-run": _dry_run,
    "tar": _tar,
    "unpack": _unpack,
    "dd": _dd,
    "tee": _tee,
    "find": _find,
    "list": _list,
    "xargs": _xargs,
    "temporary": _temporary,
}
