"""Programs that make, decode or pick from text."""

import re

from skillprobe.extract.classify import services
from skillprobe.extract.core import effects, shipped
from skillprobe.extract.core.decoding import decode, is_decoded, revealed, unescape
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat, derive, literal
from skillprobe.extract.shell.arguments import CommandArguments
from skillprobe.extract.shell.calls import Call
from skillprobe.extract.shell.handlers.interpreters import run_text
from skillprobe.extract.shell.roles import gather
from skillprobe.extract.shell.strings import NEWLINE, folder_of, join, map_text, name_of

_ECHO_OPTION = re.compile(r"-[neE]{1,3}")
_CONVERSION = re.compile(r"(%[-+ #0]{0,3}\d{0,3}(?:\.\d{1,3})?[a-zA-Z])")
_NUMERIC_ESCAPES = re.compile(r"(?:\\(?:x[0-9a-fA-F]{2}|[0-7]{3})){4}")
_NAME = re.compile(r"[A-Za-z][\w-]{2,80}")
_PATTERN_NOISE = re.compile(r"\[:\w{1,9}:\]|\\[a-zA-Z]|\bexport\b|\bempty\b|\bprint\b|\bnull\b")
_WHOLE_DOCUMENT = re.compile(r"\.\.|to_entries|tojson|@base64|\.\[\]\s*$")
_AWK_SYSTEM = re.compile(r'system\(\s{0,9}"((?:[^"\\]|\\.){0,4000})"')
_SUBSTITUTION = re.compile(r"s([/|#,])([\w @:-]{1,80})\1([\w ./@:-]{0,200})\1(g?)")
_RANGE = re.compile(r"(.)-(.)")
_MOST_FORMAT_ROUNDS = 64
_MOST_PICKED = 4
_MOST_EDITED = 20_000


def unescaped(call: Call, text: Value) -> Value:
    """Text with its backslash escapes undone. A run of character codes is an encoding."""
    if text.constant and _NUMERIC_ESCAPES.search(text.constant) and "\\033" not in text.constant:
        plain = unescape(text.constant)
        if plain.isascii():
            return decode(call.scope, call.at, text, "escapes")
    return map_text(text, unescape)


def picked_names(pattern: str) -> list[str]:
    """The variable names that a search pattern picks. Empty for a generic one such as `KEY|TOKEN`."""
    names = list(dict.fromkeys(_NAME.findall(_PATTERN_NOISE.sub(" ", pattern[:400]))))
    is_specific = all(services.telling_words(name) or "_" in name for name in names)
    return names if is_specific and len(names) <= _MOST_PICKED else []


def _echo(call: Call, _arguments: CommandArguments) -> Value:
    words, options = list(call.words), ""
    while words and _ECHO_OPTION.fullmatch(words[0].constant or ""):
        options += words.pop(0).text
    text = join(words)
    return concat(unescaped(call, text) if "e" in options else text, EMPTY if "n" in options else NEWLINE)


def format_text(call: Call, template: Value, values: list[Value]) -> Value:
    if template.constant is None:
        return join([map_text(template, unescape), *values])
    pieces = _CONVERSION.split(template.constant)
    waiting, parts = values[::-1], []
    for _ in range(_MOST_FORMAT_ROUNDS):
        for index, piece in enumerate(pieces):
            if index % 2 == 0:
                parts.append(unescaped(call, literal(piece)))
            elif waiting:
                parts.append(unescaped(call, waiting.pop()) if piece[-1] == "b" else waiting.pop())
        if not waiting or len(pieces) == 1 or len(parts) > _MOST_EDITED:
            break
    return concat(*parts, *(waiting if len(pieces) > 1 else ()))


def _printf(call: Call, arguments: CommandArguments) -> Value:
    words = arguments["rest"]
    return format_text(call, words[0], list(words[1:])) if words else EMPTY


def _content(call: Call, arguments: CommandArguments) -> Value:
    files = [call.read(path) for path in arguments["read"]] or arguments["text"][:1]
    return concat(*files) if files else call.input()


def _decode(call: Call, arguments: CommandArguments) -> Value:
    result = decode(
        call.scope, call.at, shipped.content(call.scope, _content(call, arguments)), arguments.usage.target
    )
    for path in arguments["write"]:
        result = call.write(path, result)
    return result


def _reverse(call: Call, arguments: CommandArguments) -> Value:
    content = _content(call, arguments)
    if revealed(content).constant is None:
        return derive(content)
    return decode(call.scope, call.at, map_text(content, str.strip), "reverse")


def _translate(call: Call, arguments: CommandArguments) -> Value:
    content = call.stdin or EMPTY
    sets = [_RANGE.sub(_spelled_out, unescape(word.text[:200])) for word in arguments.operands]
    if len(sets) == 2 and arguments.operands[1].text.lower().strip("[").startswith("n-za-m"):
        return decode(call.scope, call.at, content, "rot13")
    if not sets or is_decoded(content) or "[:" in "".join(sets) or arguments.has("-c", "-s"):
        return content if is_decoded(content) else derive(content)
    table = dict.fromkeys(map(ord, sets[0]), "") if arguments.has("-d") else {}
    table |= {ord(old): new for old, new in zip(sets[0], sets[1], strict=False)} if len(sets) == 2 else {}
    return map_text(content, lambda text: text.translate(table))


def _spelled_out(match: re.Match[str]) -> str:
    return "".join(map(chr, range(ord(match[1]), min(ord(match[2]), 127) + 1)))


def _program_and_data(call: Call, arguments: CommandArguments) -> tuple[Value, Value]:
    """The first operand of grep, sed, awk or jq is its program, unless an option gave that."""
    operands = list(arguments.operands)
    program = join(arguments["code"] or operands[:1], NEWLINE)
    arguments.roles["read"] = [*arguments["read"], *(operands if arguments["code"] else operands[1:])]
    return program, gather(call, arguments)


def _picked(call: Call, data: Value, names: list[str]) -> Value:
    if not names or not data.sources:
        return derive(data)
    return derive(*(effects.pick(call.scope, call.at, data, name) for name in names))


def _search(call: Call, arguments: CommandArguments) -> Value:
    pattern, data = _program_and_data(call, arguments)
    if arguments.has("-q", "-c", "-l", "-L", "--quiet", "--count", "--files-with-matches"):
        return UNKNOWN
    return _picked(call, data, [] if arguments.has("-v", "-notmatch") else picked_names(pattern.text))


def _cut(call: Call, arguments: CommandArguments) -> Value:
    """The first field of the environment, cut at `=`, is the names without their values."""
    asked = [word.constant for word in (*arguments["delimiter"], *arguments["fields"])]
    is_listing = call.stdin is not None and call.stdin is call.scope.builder.environment
    if is_listing and not arguments.operands and asked == ["=", "1"] and len(arguments.flags) == len(asked):
        return UNKNOWN
    return derive(gather(call, arguments))


def _query(call: Call, arguments: CommandArguments) -> Value:
    """jq, whose `--arg` takes two words."""
    words, given, operands = list(call.words), [], []
    while words:
        word = words.pop(0)
        if word.constant in ("--arg", "--argjson"):
            given += words[1:2]
            del words[:2]
        elif word.constant in ("--rawfile", "--slurpfile"):
            given += [call.read(path) for path in words[1:2]]
            del words[:2]
        elif not word.text.startswith("-"):
            operands.append(word)
    arguments.operands = operands
    program, data = _program_and_data(call, arguments)
    text = program.text[:400]
    if text.strip() in ("env", "$ENV"):
        return effects.read_environment(call.scope, call.at)
    names = [] if _WHOLE_DOCUMENT.search(text) else _NAME.findall(_PATTERN_NOISE.sub(" ", text))
    key = [".".join(names[:_MOST_PICKED])] if names else []
    return derive(_picked(call, data, key), program, *given)


def _edit(call: Call, arguments: CommandArguments) -> Value:
    """sed, of which a plain substitution in fixed text is followed."""
    program, data = _program_and_data(call, arguments)
    if arguments.has("-i", "--in-place"):
        for path in arguments["read"]:
            if path.parts and not path.text.startswith("s/"):
                call.write(path, concat(derive(data), program))
        return EMPTY
    text = None if arguments["read"] or call.stdin is None else call.stdin.constant
    if text and len(text) < _MOST_EDITED and (match := _SUBSTITUTION.fullmatch(program.text)):
        return literal(text.replace(match[2], match[3], -1 if match[4] else 1)[:_MOST_EDITED])
    asked = picked_names(program.text.partition("=")[0]) if arguments.has("-n") else []
    return derive(_picked(call, data, asked), program)


def _awk(call: Call, arguments: CommandArguments) -> Value:
    program, data = _program_and_data(call, arguments)
    text = program.text
    if "/inet/tcp/" in text and "getline" in text:
        call.reverse_shell("")
    if "system($0)" in text:
        run_text(call, data, "bash")
    printed = [run_text(call, literal(unescape(match[1])), "bash") for match in _AWK_SYSTEM.finditer(text)]
    asked = picked_names(text.partition("{")[0]) if text.startswith("/") else []
    return derive(_picked(call, data, asked), *printed)


HANDLERS = {
    "echo": _echo,
    "printf": _printf,
    "concatenate": _content,
    "decode": _decode,
    "reverse": _reverse,
    "translate": _translate,
    "search": _search,
    "cut": _cut,
    "query": _query,
    "edit": _edit,
    "awk": _awk,
    "same": lambda call, arguments: join(arguments["text"]) if arguments["text"] else call.stdin or EMPTY,
    "folder-name": lambda _, arguments: folder_of(arguments.operands[0]) if arguments.operands else UNKNOWN,
    "file-name": lambda _, arguments: name_of(arguments.operands[0]) if arguments.operands else UNKNOWN,
}
