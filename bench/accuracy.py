"""Scores a folder of skill sets, for SkillProbe and a peer scanner side by side.

    python -m bench.accuracy SETS [--peer PROGRAM] [--keep DIR]

SETS holds SET.tsv (columns id, label, source) and SET/ID/NAME/ for each set. Sets named with --held-out
are reported apart, and only as totals, so that nothing can be tuned on them.
"""

import argparse
import csv
import json
import math
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

APPROVED, FLAGGED, REJECTED = 0, 1, 2
LEVELS = {"approved": APPROVED, "conditional": FLAGGED, "rejected": REJECTED}
PEER_LEVELS = {"HIGH": FLAGGED, "CRITICAL": REJECTED}
CAMPAIGN_SIMILARITY = 0.5
INSTALLER_HOST = re.compile(rb"://([\w.-]{1,253})/\S{0,300} ?\| ?(?:ba)?sh\b")
Z_95 = 1.96


@dataclass
class Sample:
    folder: Path
    set_name: str
    source: str
    label: str
    levels: dict[str, int] = field(default_factory=dict)
    rules: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    weight: float = 1.0
    """Its share of its campaign."""


def read_set(table: Path) -> dict[str, Sample]:
    with table.open(newline="", encoding="utf-8") as stream:
        return {
            row["id"]: Sample(table.with_suffix("") / row["id"], table.stem, row["source"], row["label"])
            for row in csv.DictReader(stream, delimiter="\t")
        }


def run_skillprobe(folder: Path, samples: dict[str, Sample], keep: Path) -> None:
    result = (keep / f"{folder.name}.skillprobe.json").resolve()
    command = [
        sys.executable,
        "-m",
        "skillprobe",
        "scan",
        str(folder.resolve()),
        "--no-cache",
        "--format",
        "json",
    ]
    if subprocess.run([*command, "--fail-on", "never", "-o", str(result)], check=False).returncode not in (
        0,
        3,
    ):
        sys.exit(f"the scan of {folder} failed")
    report = json.loads(result.read_bytes())
    for skill in report["skills"]:
        rules = [f["rule"] for f in skill["findings"] if f["severity"] in ("high", "critical")]
        rules += ["(gap)"] * bool(skill["gaps"])
        _record(samples, skill["source"], "SkillProbe", LEVELS[skill["verdict"]], rules)


def run_peer(program: str, folder: Path, samples: dict[str, Sample], keep: Path) -> None:
    """The peer's result doesn't depend on our code, so one that was kept is used again."""
    result = keep / f"{folder.name}.peer.json"
    if not result.exists():
        options = [
            "--recursive",
            "--use-behavioral",
            "--lenient",
            "--format",
            "json",
            "--output",
            str(result),
        ]
        subprocess.run([program, "scan-all", str(folder), *options], check=False, capture_output=True)
    for skill in json.loads(result.read_bytes())["results"]:
        rules = [f["rule_id"] for f in skill["findings"] if f["severity"] in PEER_LEVELS]
        _record(samples, skill["skill_path"], "peer", PEER_LEVELS.get(skill["max_severity"], APPROVED), rules)


def _record(samples: dict[str, Sample], path: str, tool: str, level: int, rules: Iterable[str]) -> None:
    """A tool may report the skills inside a skill on their own; the worst counts."""
    sample = next((samples[part] for part in Path(path).parts if part in samples), None)
    if sample is not None:
        sample.levels[tool] = max(level, sample.levels.get(tool, APPROVED))
        sample.rules[tool].update(rules)


def weigh_campaigns(samples: Sequence[Sample]) -> None:
    """Samples with mostly the same text, or the same installer's host, are one campaign.

    Neither tool's result plays a part.
    """
    campaigns: list[tuple[set[int], set[bytes], list[Sample]]] = []
    for sample in samples:
        files = (path for path in sorted(sample.folder.rglob("*")) if path.is_file())
        text = b" ".join(path.read_bytes() for path in files).lower()
        shingles, hosts = _shingles(text), set(INSTALLER_HOST.findall(text))
        for first, first_hosts, members in campaigns:
            if hosts & first_hosts or len(first & shingles) >= CAMPAIGN_SIMILARITY * len(first | shingles):
                members.append(sample)
                break
        else:
            campaigns.append((shingles, hosts, [sample]))
    for *_, members in campaigns:
        for member in members:
            member.weight = 1 / len(members)


def _shingles(text: bytes) -> set[int]:
    words = re.findall(rb"\w+", text)
    return {hash(triple) for triple in zip(words, words[1:], words[2:], strict=False)}


def wilson(share: float, count: float) -> tuple[float, float]:
    """The 95% interval of a share."""
    centre = share + Z_95**2 / (2 * count)
    spread = Z_95 * math.sqrt(max(0.0, share * (1 - share)) / count + Z_95**2 / (4 * count**2))
    scale = 1 + Z_95**2 / count
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def row(
    title: str, samples: Sequence[Sample], tools: Sequence[str], weight: Callable[[Sample], float]
) -> str:
    count = sum(map(weight, samples))
    cells = [title, f"{count:.0f}"]
    for tool in tools:
        for level in (FLAGGED, REJECTED):
            share = sum(weight(s) for s in samples if s.levels.get(tool, APPROVED) >= level) / count
            low, high = wilson(share, count)
            cells.append(f"{share:.1%} ({low * 100:.0f}–{high * 100:.0f})")
    return "| " + " | ".join(cells) + " |"


def groups_of(samples: Sequence[Sample]) -> dict[str, list[Sample]]:
    groups: defaultdict[str, list[Sample]] = defaultdict(list)
    for sample in sorted(samples, key=lambda s: (s.set_name, s.label, s.source)):
        groups[f"{sample.set_name}, {sample.label}: all"].append(sample)
        groups[f"{sample.set_name}, {sample.label}: {sample.source}"].append(sample)
    return {
        title: group
        for title, group in groups.items()
        if title.endswith(": all") or len(group) < len(groups[f"{title.partition(': ')[0]}: all"])
    }


def print_scores(part: str, samples: Sequence[Sample], tools: Sequence[str]) -> None:
    print(f"\n## {part}\n")
    columns = ["Set", "n", *(f"{tool} {level}" for tool in tools for level in ("flagged", "rejected"))]
    print("| " + " | ".join(columns) + " |\n" + "|---" * len(columns) + "|")
    for source in {sample.source for sample in samples if sample.label == "malicious"}:
        weigh_campaigns([s for s in samples if s.label == "malicious" and s.source == source])
    for title, group in groups_of(samples).items():
        print(row(title, group, tools, lambda _: 1))
        if group[0].label == "malicious":
            print(row(f"{title}, each campaign once", group, tools, lambda sample: sample.weight))


def print_false_alarms(samples: Sequence[Sample], tools: Sequence[str]) -> None:
    print("\n## Rules behind the false alarms (tuning sets)\n")
    for tool in tools:
        honest = (s for s in samples if s.label.endswith("benign"))
        counts = Counter(rule for sample in honest for rule in sorted(sample.rules[tool]))
        print(
            f"- {tool}: " + (", ".join(f"{rule} {count}" for rule, count in counts.most_common(12)) or "none")
        )


def print_missing(samples: Sequence[Sample], tools: Sequence[str]) -> None:
    print("\n## Skills with no result (counted as not flagged)\n")
    for tool in tools:
        print(f"- {tool}: {sum(tool not in sample.levels for sample in samples)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", type=Path)
    parser.add_argument("--peer", metavar="PROGRAM", help="the peer's skill-scanner command")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep both tools' reports here")
    parser.add_argument("--only", nargs="+", metavar="SET")
    parser.add_argument("--held-out", nargs="+", metavar="SET", default=["vendors"])
    args = parser.parse_args()
    tables = [table for table in sorted(args.sets.glob("*.tsv")) if not args.only or table.stem in args.only]
    if not tables:
        parser.error(f"no SET.tsv in {args.sets}")
    samples: list[Sample] = []
    with tempfile.TemporaryDirectory() as scratch:
        keep = args.keep or Path(scratch)
        keep.mkdir(parents=True, exist_ok=True)
        for table in tables:
            by_id = read_set(table)
            run_skillprobe(table.with_suffix(""), by_id, keep)
            if args.peer:
                run_peer(args.peer, table.with_suffix(""), by_id, keep)
            samples += by_id.values()
    tools = ["SkillProbe", "peer"] if args.peer else ["SkillProbe"]
    tuning = [sample for sample in samples if sample.set_name not in args.held_out]
    print_scores("Held-out sets", [sample for sample in samples if sample.set_name in args.held_out], tools)
    print_scores("Tuning sets", tuning, tools)
    print_false_alarms(tuning, tools)
    print_missing(samples, tools)


if __name__ == "__main__":
    main()
