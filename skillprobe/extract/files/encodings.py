"""Bytes to text, line for line."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNMARKED_UTF16 = re.compile(rb"(?P<le>(?:[\t-~]\0){12})|(?P<be>(?:\0[\t-~]){12})")
_NOT_CONTROL = bytes([*range(7, 14), 27, *range(32, 256)])
_MOST_CONTROL_BYTES = 0.02
_FEWEST_WIDE_ZEROS = 0.01
# A stray byte is read as Windows-1252 on its own, so that it can't garble the UTF-8 around it.
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_BLANK_BINARY = bytes(byte if byte == 10 or 32 <= byte < 127 else 32 for byte in range(256))


def as_text(data: bytes) -> str | None:
    """The text with line feeds for line ends. None if the bytes are not text."""
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, "replace")
        return None if "\0\0" in text else _with_line_feeds(text)
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        if b"\0" not in data:
            return _with_line_feeds(data.decode())
    except UnicodeDecodeError:
        pass
    if len(data.translate(None, _NOT_CONTROL)) > max(1, _MOST_CONTROL_BYTES * len(data)):
        return None
    return as_text_anyway(data)


def as_text_anyway(data: bytes) -> str:
    """Decodes without zero bytes, since shells drop them and run what is left."""
    text = data.replace(b"\0", b"").decode("utf-8", "surrogateescape")
    return _with_line_feeds(text if text.isascii() else text.translate(_STRAY_BYTES))


def printable_part(data: bytes) -> bytes:
    """Binary data with a space for each byte that is not printable ASCII."""
    return data.translate(_BLANK_BINARY)


def _wide_encoding(data: bytes) -> str | None:
    # A UTF-16 mark before a plain script stops no shell, and would turn it into gibberish here.
    if b"\0" not in data or data.count(0) < _FEWEST_WIDE_ZEROS * len(data):
        return None
    if unmarked := _UNMARKED_UTF16.match(data):
        return f"utf-16-{unmarked.lastgroup}"
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def _with_line_feeds(text: str) -> str:
    if "\r" not in text:
        return text
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")
