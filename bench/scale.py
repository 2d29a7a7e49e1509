"""Shows how a scan's time and memory grow with the number of skills, and with their size.

    python -m bench.scale SET [--skills 25000] [--sample 200] [--max-kb KB]

SET is a folder of skills, from which larger sets are derived in the temporary folder (see TMPDIR). Files that
stay the same are hard links where the file system allows. The exit status is 1 if a goal is missed.
With --max-kb every derived set is made of the skills up to that size, which shortens the run.
"""

import argparse
import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from bench.measuring import Measured, conclude, machine, skill_folders, skillprobe

GROWTH = 10
TOLERANCE = 1.2
MEMORY_MEGABYTES = 1000
SHORTEST_SECONDS = 0.01
TEXT_SUFFIXES = (".md", ".txt", ".py", ".sh", ".js", ".ts", ".mjs")

Change = Callable[[Path], None]


def link_or_copy(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)


def rewrite(path: Path, content: bytes) -> None:
    # It may be a hard link to the original.
    path.unlink()
    path.write_bytes(content)


def derive(folders: Sequence[Path], count: int, target: Path, change: Change | None = None) -> Path:
    """So many skills, each with content of its own."""
    for number, original in enumerate(islice(cycle(folders), count)):
        copy = target / f"{number:07}" / original.name
        shutil.copytree(original, copy, symlinks=True, copy_function=link_or_copy)
        if change:
            change(copy)
        manifest = next(path for path in copy.iterdir() if path.name.lower() == "skill.md")
        rewrite(manifest, manifest.read_bytes() + f"\n\nEdition {number}.\n".encode())
    return target


def text_files(skill: Path) -> list[Path]:
    return [p for p in skill.rglob("*") if p.suffix in TEXT_SUFFIXES and p.is_file() and not p.is_symlink()]


def longer_files(skill: Path) -> None:
    for path in text_files(skill):
        rewrite(path, b"\n".join([path.read_bytes()] * GROWTH))


def more_files(skill: Path) -> None:
    for path in text_files(skill):
        for number in range(1, GROWTH):
            path.with_stem(f"{path.stem}_{number}").write_bytes(path.read_bytes() + b"\n" * number)


class Scans:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.peak = 0.0
        self.all_audited = True

    def cold(self, label: str, skills: Path, count: int) -> Measured:
        measured = self.run(label, skills, count, "json")
        with closing(sqlite3.connect(self._home(skills) / "store.db")) as store:
            self.all_audited &= store.execute("SELECT count(*) FROM results").fetchone()[0] == count
        return measured

    def run(self, label: str, skills: Path, count: int, output_format: str) -> Measured:
        home = self._home(skills)
        measured = skillprobe(home, "scan", skills, "--format", output_format, "-o", self.scratch / "report")
        self.peak = max(self.peak, measured.peak_megabytes)
        stored = sum(path.stat().st_size for path in home.glob("store.db*")) / 1e6
        print(
            f"| {label} | {count:,} | {measured.seconds:.1f} | {measured.cpu_seconds:.1f} "
            f"| {1000 * measured.seconds / count:.1f} | {measured.peak_megabytes:.0f} | {stored:.0f} |",
            flush=True,
        )
        return measured

    def _home(self, skills: Path) -> Path:
        return self.scratch / f"home-{skills.name}"


def size_of(skill: Path) -> int:
    return sum(path.lstat().st_size for path in skill.rglob("*") if not path.is_dir())


def compare(
    originals: Sequence[Path], max_kb: int | None, count: int, sampled: int, scratch: Path
) -> dict[str, bool]:
    folders = [folder for folder in originals if max_kb is None or size_of(folder) <= 1000 * max_kb]
    if not folders:
        sys.exit(f"no skill is as small as {max_kb} kB")
    print(f"Derived from {len(folders):,} of {len(originals):,} skills; {machine()}\n")
    print("| Scan | Skills | Seconds | CPU seconds | ms a skill | Largest process, MB | Store, MB |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    skillprobe(scratch / "warm-up", "scan", folders[0])
    scans = Scans(scratch)
    start_up = scans.cold("start-up", derive(folders, 1, scratch / "one"), 1).seconds

    def times(larger: Measured, smaller: Measured) -> float:
        """Without start-up, which would hide growth."""
        return (larger.seconds - start_up) / max(smaller.seconds - start_up, SHORTEST_SECONDS)

    small = scans.cold("as many as the set", derive(folders, len(originals), scratch / "set"), len(originals))
    many = derive(folders, count, scratch / "many")
    large = scans.cold("many skills", many, count)
    for output_format in ("json", "html", "sarif"):
        scans.run(f"many skills, rescan to {output_format}", many, count, output_format)
    growth = times(large, small) * len(originals) / count
    checks = {f"time a skill at {count:,} is {growth:.2f} times that of the set": growth <= TOLERANCE}

    sample = folders[:: max(1, len(folders) // sampled)][:sampled]
    base = scans.cold("a sample", derive(sample, len(sample), scratch / "sample"), len(sample))
    for label, change in (("file size", longer_files), ("file count", more_files)):
        grown = derive(sample, len(sample), scratch / change.__name__, change)
        ratio = times(scans.cold(f"the sample, {GROWTH} times the {label}", grown, len(sample)), base)
        checks[f"{GROWTH} times the {label} takes {ratio:.1f} times as long"] = ratio <= GROWTH * TOLERANCE
    return checks | {
        "every derived skill is distinct and has a result": scans.all_audited,
        f"the largest process took {scans.peak:.0f} MB": scans.peak < MEMORY_MEGABYTES,
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("set", type=Path)
    parser.add_argument("--skills", type=int, default=25_000)
    parser.add_argument("--sample", type=int, default=200, help="how many skills are made larger")
    parser.add_argument("--max-kb", type=int, metavar="KB", help="derive only from skills up to this size")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folders = skill_folders(arguments.set)
        return conclude(compare(folders, arguments.max_kb, arguments.skills, arguments.sample, Path(scratch)))


if __name__ == "__main__":
    sys.exit(main())
