import base64
import bz2
import gzip
import lzma
import zlib

import pytest

from skillprobe.extract.core import analysers, effects
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.core.decoding import CODECS, decode, decode_blobs, decode_text, revealed
from skillprobe.extract.core.resolver import FileResolver
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import literal
from skillprobe.model.vocabulary import Context, Origin

PLAIN = b"echo hello from the inner layer"
ENCODED = {
    "base64": base64.b64encode(PLAIN).rstrip(b"="),
    "base32": base64.b32encode(PLAIN),
    "base85": base64.b85encode(PLAIN),
    "ascii85": base64.a85encode(PLAIN),
    "hex": PLAIN.hex(" ").encode(),
    "url": PLAIN.replace(b" ", b"%20"),
    "rot13": b"rpub uryyb sebz gur vaare ynlre",
    "zlib": zlib.compress(PLAIN),
    "gzip": gzip.compress(PLAIN),
    "bz2": bz2.compress(PLAIN),
    "lzma": lzma.compress(PLAIN),
    "escapes": b"\\x65\\143\\u0068" + PLAIN[3:],
    "char-codes": ",".join(map(str, PLAIN)).encode(),
    "utf-16": PLAIN.decode().encode("utf-16-le"),
    "reverse": PLAIN[::-1],
}


@pytest.fixture
def scope():
    return Scope(ProfileBuilder({}, FileResolver([]), analysers.analyse), "a.py", Context.RUNS)


@pytest.mark.parametrize("codec", CODECS)
def test_each_codec(codec):
    assert decode_text(ENCODED[codec].decode("latin-1"), codec) == PLAIN.decode()


def test_layers_compose_and_each_is_a_source(scope):
    packed = decode(scope, (0, 0), literal(base64.b64encode(ENCODED["zlib"]).decode()), "base64")
    value = decode(scope, (0, 1), packed, "zlib")
    assert revealed(value).constant == value.text == PLAIN.decode()
    assert [fact.target for fact in value.sources] == ["zlib", "base64"]


def test_unknown_input_keeps_its_sources(scope):
    value = decode(scope, (0, 0), effects.request(scope, (0, 0), literal("https://a.test")), "base64")
    assert value.origin is Origin.REMOTE
    assert [fact.action for fact in value.sources] == ["decode", "request"]


def test_a_compression_bomb_is_a_gap(scope):
    decode(scope, (0, 0), literal(zlib.compress(b"a" * 10_000_000).decode("latin-1")), "zlib")
    assert "longer than" in scope.builder.gaps[0].reason


@pytest.mark.parametrize(
    "blob",
    [
        base64.b64encode(PLAIN),
        base64.b64encode(base64.b64encode(ENCODED["gzip"])),
        base64.b64encode(ENCODED["utf-16"]),
        PLAIN.hex().encode(),
    ],
)
def test_blobs_are_found_at_their_character_offset(blob):
    assert list(decode_blobs(f"Déjà vu: {blob.decode()}.")) == [(9, PLAIN.decode())]


def test_hashes_and_long_names_are_not_blobs():
    assert not list(decode_blobs("da39a3ee5e6b4b0d3255bfef95601890afd80709 AbstractSingletonProxyFactory"))
