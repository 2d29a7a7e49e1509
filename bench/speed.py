"""Times a cold scan, a rescan and single audits, and the same for a peer scanner, in one run.

    python -m bench.speed SET [--peer PROGRAM]

SET is a folder of skills. PROGRAM is Cisco's skill-scanner. Every time is wall-clock time from the shell,
start-up included. The exit status is 1 if a goal is missed.
"""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from bench.measuring import Measured, conclude, machine, measure, skill_folders, skillprobe

COLD_GOAL = 20
RESCAN_GOAL = 8
AUDIT_GOAL = 10
SINGLE_AUDITS = 7
RESCANS = 3


def show(label: str, measured: Measured, skills: int) -> None:
    print(
        f"| {label} | {measured.seconds:.2f} | {measured.cpu_seconds:.2f} "
        f"| {1000 * measured.seconds / skills:.1f} | {measured.peak_megabytes:.0f} |",
        flush=True,
    )


def middle(runs: Sequence[Measured]) -> Measured:
    seconds = median(run.seconds for run in runs)
    return min(runs, key=lambda run: abs(run.seconds - seconds))


def compare(skills: Path, peer: str | None, scratch: Path) -> dict[str, bool]:
    folders = skill_folders(skills)
    sample = folders[:: max(1, len(folders) // SINGLE_AUDITS)][:SINGLE_AUDITS]
    print(f"{len(folders):,} skills; {machine()}\n")
    print("| Run | Seconds | CPU seconds | ms a skill | Largest process, MB |\n|---|--:|--:|--:|--:|")

    def scan(home: str, report: str) -> Measured:
        return skillprobe(scratch / home, "scan", skills, "--format", "json", "-o", scratch / report)

    # Neither scanner should pay for compiling its modules or for a cold disk.
    skillprobe(scratch / "warm-up", "scan", *sample)
    for path in skills.rglob("*"):
        if path.is_file() and not path.is_symlink():
            path.read_bytes()

    show("cold scan", cold := scan("home", "cold.json"), len(folders))
    show("rescan", rescan := middle([scan("home", "again.json") for _ in range(RESCANS)]), len(folders))
    audit = middle([skillprobe(scratch / "audits", "audit", folder) for folder in sample])
    show("one audit", audit, 1)

    report = json.loads((scratch / "cold.json").read_text(encoding="utf-8"))
    same = (scratch / "cold.json").read_bytes() == (scratch / "again.json").read_bytes()
    ratio = cold.seconds / rescan.seconds
    checks = {
        f"every skill has a result ({len(report['errors'])} errors)": not report["errors"],
        "the rescan's report is the cold scan's, byte for byte": same,
        "single audits find what the scan found": audits_agree(sample, report["skills"], scratch),
        f"a rescan is {ratio:.1f} times as fast as a cold scan (goal {RESCAN_GOAL})": ratio >= RESCAN_GOAL,
    }
    if peer is None:
        return checks
    peer_audit, peer_scan = run_peer(peer, skills, sample, scratch)
    show("peer, scan", peer_scan, len(folders))
    show("peer, one audit", peer_audit, 1)
    scans, audits = peer_scan.seconds / cold.seconds, peer_audit.seconds / audit.seconds
    return checks | {
        f"a cold scan is {scans:.1f} times as fast as the peer's (goal {COLD_GOAL})": scans >= COLD_GOAL,
        f"an audit is {audits:.1f} times as fast as the peer's (goal {AUDIT_GOAL})": audits >= AUDIT_GOAL,
    }


def audits_agree(sample: Sequence[Path], scanned: list[dict[str, object]], scratch: Path) -> bool:
    skillprobe(scratch / "audits", "audit", *sample, "--format", "json", "-o", scratch / "audit.json")
    audited = json.loads((scratch / "audit.json").read_text(encoding="utf-8"))["skills"]
    return len(audited) == len(sample) and all(skill in scanned for skill in audited)


def run_peer(peer: str, skills: Path, sample: Sequence[Path], scratch: Path) -> tuple[Measured, Measured]:
    """Offline, with the data-flow analysis that makes its job comparable."""
    options = ["--use-behavioral", "--lenient", "--format", "json", "--output", scratch / "peer.json"]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    audits = [measure([peer, "scan", folder, *options], environment) for folder in (sample[0], *sample)]
    return middle(audits[1:]), measure([peer, "scan-all", skills, "--recursive", *options], environment)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("set", type=Path)
    parser.add_argument("--peer", metavar="PROGRAM")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        return conclude(compare(arguments.set, arguments.peer, Path(scratch)))


if __name__ == "__main__":
    sys.exit(main())
