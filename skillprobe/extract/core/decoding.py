"""Undoes encodings, so that what they hide is analysed like any other text.

Decoded text is a hole whose origin is fixed and whose default is the text. It reads as that text in a path or
a URL, and it carries the `decode` fact to whichever sink it reaches. Bytes that are not UTF-8 are kept as
Latin-1, so that a further layer can take them up.
"""

import base64
import bz2
import codecs
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote_to_bytes

from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import Hole, Value, concat, derive, hole, literal
from skillprobe.model.vocabulary import Origin
from skillprobe.support.limits import MAX_EMBEDDING_DEPTH, MAX_VALUE_CHARACTERS
from skillprobe.support.patterns import compile_pattern

_NOT_BASE64 = re.compile(rb"[^A-Za-z0-9+/]")
_HEX_MARKS = re.compile(rb"\\x|0x|[\s:,]")
_NUMBER = re.compile(rb"0[xX][0-9a-fA-F]{1,6}|\d{1,7}")
_ESCAPE = re.compile(
    r"\\(?:x([0-9a-fA-F]{2})|u\{([0-9a-fA-F]{1,6})\}|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|([0-7]{1,3})|(.))",
    re.DOTALL,
)
_SIMPLE_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": "", **{mark: mark for mark in "\\'\"`/$"}}
_COMPRESSED = {b"\x1f\x8b": "gzip", b"x\x9c": "zlib", b"x\xda": "zlib", b"x\x01": "zlib", b"BZ": "bz2"}
_COMPRESSED |= {b"\xfd7": "lzma"}
_BLOB = (
    r"((?:\\x[0-9a-fA-F]{2}|\\u00[0-9a-fA-F]{2}){8,})|((?:%[0-9a-fA-F]{2}){8,})"
    r"|((?:[A-Za-z0-9+/]{60,}\r?\n)*[A-Za-z0-9+/_-]{20,}={0,2})"
)
_BLOB_CODECS = {1: ("escapes",), 2: ("url",), 3: ("hex", "base64", "base32")}
_READABLE_SHARE = 0.95
_READABLE_SAMPLE = 4096
_DETAIL_WIDTH = 2000


def decode(scope: Scope, at: Point, value: Value, codec: str) -> Value:
    """The value after one layer of decoding; `codec` is a key of `CODECS`.

    The `decode` fact has the codec as its target and the origin of the input. Where the input is fixed and
    comes out as readable text, that text is the fact's detail.
    """
    encoded = revealed(value).constant
    text = None if encoded is None else decode_text(encoded, codec)
    if text is not None and len(text) > MAX_VALUE_CHARACTERS and _is_readable(text):
        scope.gap(f"decoded text is longer than {MAX_VALUE_CHARACTERS:,} characters")
    detail = text[:_DETAIL_WIDTH] if text and _is_readable(text) else ""
    fact = scope.record("decode", at, codec, origin=value.origin, detail=detail)
    if not text:
        unread = derive(value).holes[0]
        return hole(unread.origin, "decoded", sources=[fact, *unread.sources])
    return hole(Origin.FIXED, "decoded", text[:MAX_VALUE_CHARACTERS], [fact, *value.sources])


def revealed(value: Value) -> Value:
    """The value with decoded text written out as plain text, ready to be parsed."""
    if not is_decoded(value):
        return value
    return concat(*(literal(text) if (text := _text_in(p)) else Value((p,)) for p in value.parts))


def is_decoded(value: Value) -> bool:
    """Whether some of the value's text was found by decoding."""
    return value.constant is None and any(map(_text_in, value.parts))


def decode_text(text: str, codec: str) -> str | None:
    """One layer of decoding, or None if the text is not so encoded."""
    try:
        data = CODECS[codec](_as_bytes(text))
    except (ValueError, OverflowError, OSError, EOFError, zlib.error, lzma.LZMAError):
        return None
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1")


def decode_blobs(text: str) -> Iterator[tuple[int, str]]:
    """Encoded parts of prose or data that hide readable text: each one's character offset and text."""
    data = text.encode("utf-8", "replace")
    offset = counted = 0
    for match in compile_pattern(_BLOB, ignore_case=False).finditer(data):
        if (hidden := _peel(match[0].decode(), _BLOB_CODECS[match.lastindex])) is not None:
            offset += len(data[counted : match.start()].decode("utf-8", "replace"))
            counted = match.start()
            yield offset, hidden


def unescape(text: str) -> str:
    """Backslash escapes as most languages read them. An unknown one stays as written."""
    return _ESCAPE.sub(_unescaped, text) if "\\" in text else text


def character(code: int) -> str:
    """The character with this code, or the replacement character if it could not be written out."""
    return chr(code) if 0 <= code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\ufffd"


def _text_in(part: str | Hole) -> str:
    return part.default if not isinstance(part, str) and part.default and part.origin is Origin.FIXED else ""


def _peel(blob: str, tried: tuple[str, ...], depth: int = 0) -> str | None:
    """The innermost readable text under a blob's layers."""
    for codec in tried if depth < MAX_EMBEDDING_DEPTH else ():
        if not (text := decode_text(blob, codec)):
            continue
        if packing := _COMPRESSED.get(_as_bytes(text[:2])):
            text = decode_text(text, packing) or text
        elif text[1:8:2] == "\0\0\0\0":
            text = decode_text(text, "utf-16") or text
        if _is_readable(text):
            inner = compile_pattern(_BLOB, ignore_case=False).fullmatch(text.strip().encode())
            return (inner and _peel(text.strip(), _BLOB_CODECS[inner.lastindex], depth + 1)) or text
    return None


def _is_readable(text: str) -> bool:
    sample = text[:_READABLE_SAMPLE]
    # Latin-1's upper half is what undecodable bytes look like.
    plain = sum(c in "\n\r\t" or (c.isprintable() and not "\x7f" < c <= "\xff") for c in sample)
    return plain >= _READABLE_SHARE * len(sample)


def _as_bytes(text: str) -> bytes:
    try:
        return text.encode("latin-1")
    except UnicodeEncodeError:
        return text.encode("utf-8", "replace")


def _unescaped(match: re.Match[str]) -> str:
    if match[6] is not None:
        return _SIMPLE_ESCAPES.get(match[6], match[0])
    return character(int(match[5], 8) if match[5] else int(match[match.lastindex or 0], 16))


def _base64(data: bytes) -> bytes:
    digits = _NOT_BASE64.sub(b"", data.replace(b"-", b"+").replace(b"_", b"/"))
    return base64.b64decode(digits + b"==")


def _base32(data: bytes) -> bytes:
    digits = b"".join(data.split()).rstrip(b"=")
    return base64.b32decode(digits + b"=" * (-len(digits) % 8), casefold=True)


def _char_codes(data: bytes) -> bytes:
    numbers = _NUMBER.findall(data[: 8 * MAX_VALUE_CHARACTERS])
    return _as_bytes("".join(character(int(n, 16 if n[1:2] in (b"x", b"X") else 10)) for n in numbers))


def _utf16(data: bytes) -> bytes:
    return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-16-le").encode()


def _inflater(make: Callable[[], Any]) -> Callable[[bytes], bytes]:
    # One character past the limit, so that `decode` can tell that there was more.
    return lambda data: bytes(make().decompress(data, MAX_VALUE_CHARACTERS + 1))


def _zlib(data: bytes) -> bytes:
    """With a zlib header, a gzip header or none."""
    try:
        return _inflater(lambda: zlib.decompressobj(zlib.MAX_WBITS | 32))(data)
    except zlib.error:
        return _inflater(lambda: zlib.decompressobj(-zlib.MAX_WBITS))(data)


CODECS: dict[str, Callable[[bytes], bytes]] = {
    "base64": _base64,
    "base32": _base32,
    "base85": lambda data: base64.b85decode(data[: 2 * MAX_VALUE_CHARACTERS]),
    "ascii85": lambda data: base64.a85decode(data[: 2 * MAX_VALUE_CHARACTERS]),
    "hex": lambda data: bytes.fromhex(_HEX_MARKS.sub(b"", data).decode()),
    "url": unquote_to_bytes,
    "rot13": lambda data: codecs.decode(data.decode("latin-1"), "rot13").encode("latin-1"),
    "zlib": _zlib,
    "gzip": _zlib,
    "bz2": _inflater(bz2.BZ2Decompressor),
    "lzma": _inflater(lambda: lzma.LZMADecompressor(memlimit=128 << 20)),
    "escapes": lambda data: _as_bytes(unescape(data.decode("latin-1"))),
    "char-codes": _char_codes,
    "utf-16": _utf16,
    "reverse": lambda data: data[::-1],
}
