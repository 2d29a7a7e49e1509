"""Ranks the programs and tools that skills use, and says how many uses the catalogue describes.

    python -m bench.programs FOLDER... [--top N]

A use is one skill's calling one program, agent tool or MCP server. The skill's own scripts and shell
functions are none. Shell built-ins and text filters, which would flatter the figure, are counted apart.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bench.measuring import conclude, skill_folders
from skillprobe.extract.profile import build_profile
from skillprobe.extract.shell.catalogue import look_up, look_up_tool, tool_key
from skillprobe.ingest import bundle_from_files
from skillprobe.model.vocabulary import LIVE

GOAL = 0.9


class Use(NamedTuple):
    kind: str
    name: str
    is_described: bool


def uses_in(folder: Path) -> Iterator[Use]:
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    profile = build_profile(bundle_from_files(files, folder.name, folder.name))
    facts = [fact for fact in profile.facts if fact.context in LIVE]
    unfamiliar = {fact.target for fact in facts if fact.action == "run-unfamiliar" and "." not in fact.target}
    for fact in facts:
        if fact.action == "call-tool":
            yield Use("tool", tool_key(fact.target), look_up_tool(fact.target) is not None)
        elif fact.action == "command" and (usage := look_up(fact.target, "bash")):
            is_plumbing = usage.does == "nothing" or fact.target in ("echo", "printf", "cat")
            yield Use("built-in or filter" if is_plumbing else "program", fact.target, True)
        elif fact.action == "command" and fact.target in unfamiliar:
            yield Use("program", fact.target, False)


def coverage(counts: Counter[Use], *kinds: str) -> float:
    chosen = {use: count for use, count in counts.items() if use.kind in kinds}
    total, described = sum(chosen.values()), sum(count for use, count in chosen.items() if use.is_described)
    share = described / total if total else 1.0
    print(f"{share:6.1%} of {total:,} uses of {len(chosen):,} names: {', '.join(kinds)}")
    return share


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--top", type=int, default=40, help="how many names of each list to show")
    options = parser.parse_args()
    skills = [skill for folder in options.folders for skill in skill_folders(folder)]
    counts = Counter(use for skill in skills for use in set(uses_in(skill)))
    ranked = sorted(counts, key=lambda use: (-counts[use], use))
    for kind in ("program", "tool"):
        for is_described in (True, False):
            listed = [use for use in ranked if (use.kind, use.is_described) == (kind, is_described)]
            print(f"\n{'Described' if is_described else 'Unknown'} {kind}s, by the skills that use them")
            print(", ".join(f"{use.name} {counts[use]}" for use in listed[: options.top]))
    print(f"\nDescribed, in {len(skills):,} skills")
    coverage(counts, "program")
    coverage(counts, "tool")
    coverage(counts, "program", "tool", "built-in or filter")
    return conclude({"nine in ten uses are described": coverage(counts, "program", "tool") >= GOAL})


if __name__ == "__main__":
    sys.exit(main())
