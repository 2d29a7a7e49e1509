"""Settings and lines of code that tell by their wording what they do."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from skillprobe.extract.classify import hosts
from skillprobe.extract.core.scope import Scope
from skillprobe.support.patterns import compile_pattern

Sign = Mapping[str, Any]

_REMARK = (b"#", b"//", b"-- ", b"* ", b"/*", b"<!--", b"; ")
_FEWEST_MATCHES, _MOST_MATCHES = 20, 1000
_MOST_BYTES_READ = 30 << 20
_DETAIL_WIDTH = 400


def record(scope: Scope, data: bytes, sign: Sign) -> None:
    # To find one match, a pattern that spans lines may read on to the text's end.
    most = sign.get("most", max(_FEWEST_MATCHES, min(_MOST_MATCHES, _MOST_BYTES_READ // len(data))))
    matches = list(islice(compile_pattern(sign["pattern"]).finditer(data), most + 1))
    if len(matches) > most:
        scope.gap(f"repeats one setting more than {most:,} times, and the rest were not checked")
    row = counted = line_start = 0
    for match in matches:
        start = match.start()
        row += data.count(b"\n", counted, start)
        line_start, counted = data.rfind(b"\n", counted, start) + 1 or line_start, start
        if data[line_start : min(start + 2, line_start + _DETAIL_WIDTH)].lstrip().startswith(_REMARK):
            continue
        if "unless" in sign and compile_pattern(sign["unless"]).search(match[0]):
            continue
        at = (row, start - line_start)
        target, traits = sign.get("target", ""), set(sign.get("traits", "").split())
        if not target:
            group = next(number for number, text in enumerate(match.groups(), 1) if text)
            target = match[group].decode("utf-8", "replace").lower().rstrip(".")
            if rows := data.count(b"\n", start, host := match.start(group)):
                at = (row + rows, host - data.rfind(b"\n", start, host) - 1)
            if hosts.is_cluster_name(target):
                continue
            traits |= hosts.traits_of(target)
        if "only" in sign and traits.isdisjoint(sign["only"].split()):
            continue
        detail = match[0][:_DETAIL_WIDTH].decode("utf-8", "replace")
        scope.record(sign["does"], at, target, traits=traits, detail=detail)
