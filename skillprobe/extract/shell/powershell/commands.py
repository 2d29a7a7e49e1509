"""PowerShell commands: their words, redirections and script blocks."""

from tree_sitter import Node

from skillprobe.extract.core.values import EMPTY, Value, concat, derive
from skillprobe.extract.shell.calls import Call
from skillprobe.extract.shell.powershell.dotnet import call_method
from skillprobe.extract.shell.powershell.expressions import Expressions, innermost, variable_name
from skillprobe.extract.shell.powershell.session import PowerShellSession
from skillprobe.extract.shell.strings import join
from skillprobe.extract.shell.variables import Items

_BARE = frozenset({"generic_token", "command_parameter", "command_name", "path_command_name_token"})
_MAPPERS = ("%", "foreach", "foreach-object", "invoke-command", "icm", "start-job")
_MOST_PIPED = 400


def run_command(expressions: Expressions, node: Node, piped: Items | None) -> Value:
    session, script = expressions.session, expressions.session.script
    pieces = [child for child in node.children if child.type != "command_invokation_operator"]
    if pieces and pieces[-1].type == "command_elements":
        pieces[-1:] = pieces[-1].children
    pieces = [innermost(piece) for piece in pieces if piece.type != "command_argument_sep"]
    blocks = [piece for piece in pieces if piece.type == "script_block_expression"]
    redirections = [piece for piece in pieces if session.text(piece).lstrip("12*")[:1] == ">"]
    argv = _words(
        expressions, [piece for piece in pieces if piece not in blocks and piece not in redirections]
    )
    call = script.call(session.point(node), None if piped is None else join(piped), argv)
    call.is_captured = script.captured > 1 or node.next_named_sibling is not None or bool(redirections)
    name = argv[0].text.lower() if argv else ""
    mapped = [_run_block(session, block, piped) for block in blocks]
    printed = concat(*mapped) if blocks and (not argv or name in _MAPPERS) else _dispatch(session, call, argv)
    for redirection in redirections:
        operator, _, path = session.text(redirection).rpartition(">")
        if not operator.startswith("2") and not path.startswith("&"):
            printed = call.write(expressions.word(path.strip(" \"'"), call.at), printed)
    return printed


def _dispatch(session: PowerShellSession, call: Call, argv: list[Value]) -> Value:
    name = argv[0].text.lower() if argv else ""
    if (function := session.functions.get(name)) is not None:
        return session.call_function(function, argv[1:])
    if name == "new-object":
        kind, *given = [word for word in argv[1:] if not word.text.startswith("-")] or [EMPTY]
        return call_method(call, f"{kind.text}::new", given)
    return call.run(argv)


def _run_block(session: PowerShellSession, block: Node, piped: Items | None) -> Value:
    printed = []
    for item in [derive(*piped)] if piped and len(piped) > _MOST_PIPED else piped or [EMPTY]:
        session.script.variables.set("_", (item,))
        printed.append(session.capture(block.children))
    return concat(*printed)


def _words(expressions: Expressions, pieces: list[Node]) -> list[Value]:
    """Pieces with nothing between them are one word."""
    session = expressions.session
    words: list[Value] = []
    end, last = -1, None
    for piece in pieces:
        text = session.text(piece)
        if piece.type == "argument_list":
            given = expressions.arguments(piece)
            is_method = last is not None and last.type == "member_access"
            words[-1:] = (
                [expressions.invoke(last, words[-1], given)] if last and is_method else [*words[-1:], *given]
            )
        elif piece.type == "variable" and text.startswith("@"):
            words += expressions.splat(variable_name(text), session.point(piece))
        elif text.startswith(","):
            words.append(expressions.word(text[1:], session.point(piece)))
        elif piece.type == "member_access" and _is_called(piece, pieces):
            words.append(expressions.value(piece.children[0]))
        elif piece.type == "ERROR":
            words += [expressions.word(word, session.point(piece)) for word in text.split()]
        elif piece.type == "array_literal_expression":
            words += expressions.items(piece)
        else:
            value = (
                expressions.word(text, session.point(piece))
                if piece.type in _BARE
                else expressions.value(piece)
            )
            # A bracket starts an argument even with no space before it, as in `iex(irm URL)`.
            joins = piece.start_byte == end and not text.startswith("(")
            words[-1:] = [concat(words[-1], value)] if joins else [*words[-1:], value]
        end, last = piece.end_byte, piece
    return words


def _is_called(member: Node, pieces: list[Node]) -> bool:
    """In a command's arguments the grammar parts a method from its brackets."""
    return any(piece.type == "argument_list" and piece.start_byte == member.end_byte for piece in pieces)
