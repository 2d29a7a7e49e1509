"""Shows what relations add to a cold scan, and how the search for copies grows with the number of skills.

    python -m bench.relations SET [--skills 25000] [--home DIR]

Times are CPU time. Growth is measured on signatures derived from SET, in two markets: one where each round
through SET has text of its own and shares only boilerplate, and one where nearly all are altered copies.
The exit status is 1 if a goal is missed. With --home the scan's store is kept there.
"""

import argparse
import math
import sys
import tempfile
import time
import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from bench.measuring import conclude, machine, skillprobe
from skillprobe.engine.marks import AddressBook, held_addresses, marks_of
from skillprobe.engine.minhash import signature_of, signature_of_lines, telling_lines
from skillprobe.graph import Inspection
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.runs import Fingerprint
from skillprobe.store import contents, relations
from skillprobe.store.database import Store, open_store
from skillprobe.workflows.scan.history import StoredRun
from skillprobe.workflows.scan.indicators import marked_contents
from skillprobe.workflows.scan.originals import Seniority, find_candidates, find_copies
from skillprobe.workflows.scan.reading import read_targets
from skillprobe.workflows.scan.settings import ScanSettings

MOST_ADDED = 0.15
GROWTH = 10
TOLERANCE = 1.5
SAMPLE_EVERY = 8
BOILERPLATE_HOLDERS = 10

Lines = tuple[set[str], set[str]]


def seconds_of(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def fingerprinting(store: Store, results: dict[str, int]) -> float:
    """The workers' part and storing it, from a sample."""
    sample = sorted(results)[::SAMPLE_EVERY]
    seconds, found = 0.0, {}
    for sha256, (report, _) in zip(
        sample, contents.load_results(store, [results[h] for h in sample]), strict=True
    ):
        bundle = contents.load_bundle(store, sha256)
        profile = Inspection(bundle).profile
        started = time.process_time()
        book = AddressBook(profile)
        found[sha256] = Fingerprint(
            signature_of(bundle), held_addresses(report, book, marks_of(report, book))
        )
        seconds += time.process_time() - started
    with store.writing() as connection:
        seconds += seconds_of(partial(relations.put_fingerprints, connection, found))
    return seconds * len(results) / len(sample)


def derived(skills: Sequence[Lines], count: int, *, all_copies: bool) -> dict[str, bytes]:
    holders = Counter(line for _, whole in skills for line in whole)
    signatures = {}
    for number, halves in enumerate(islice(cycle(skills), count)):
        round_ = "" if all_copies else number // len(skills)
        own = (
            {
                f"Edition {number}",
                *(each if holders[each] >= BOILERPLATE_HOLDERS else f"{each}{round_}" for each in half),
            }
            for half in halves
        )
        if signature := signature_of_lines(*own):
            signatures[f"{number:07}"] = signature
    return signatures


def growth(skills: Sequence[Lines], most: int, *, all_copies: bool) -> float:
    """By how much more than tenfold the time grows with ten times the skills."""
    # So few originals that nine in ten are copies in the smaller set too.
    originals = skills[: max(1, most // GROWTH**2)] if all_copies else skills
    signatures = derived(originals, most, all_copies=all_copies)
    seniority = {key: Seniority(math.inf, math.inf, 1, 0, key) for key in signatures}
    times, market = [], "all copies" if all_copies else "mixed"
    for count in (most // GROWTH, most):
        search = partial(find_candidates, dict(islice(signatures.items(), count)), seniority)
        times.append(min(seconds_of(search) for _ in range(3)))
        pairs = sum(map(len, search().values()))
        print(f"{market:>12} {count:>8,} skills {times[-1]:6.2f} s {pairs:>8,} pairs to compare at most")
    return times[1] / times[0] / GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("set", type=Path)
    parser.add_argument("--skills", type=int, default=25_000)
    parser.add_argument("--home", type=Path)
    arguments = parser.parse_args()
    print(machine())
    with tempfile.TemporaryDirectory() as temporary:
        home = arguments.home or Path(temporary)
        cold = skillprobe(home, "scan", arguments.set, "--jobs", "1", "--no-cache").cpu_seconds
        again = skillprobe(home, "scan", arguments.set, "--jobs", "1").cpu_seconds
        with open_store(str(home / "store.db")) as store:
            results = {entry.sha256: entry.result_id for entry in StoredRun(store).queue}
            found = read_targets(
                store, [str(arguments.set)], AuditOptions(), ScanSettings(), frozenset(results)
            )
            # Under a new engine's name no pair has been compared yet.
            compare = partial(find_copies, store, uuid.uuid4().hex, found, results)
            parts = {
                "signatures and addresses": fingerprinting(store, results),
                "finding and comparing copies": seconds_of(compare),
                "marking": seconds_of(partial(marked_contents, store)),
            }
            cached = seconds_of(compare) + parts["marking"]
            bundles = map(partial(contents.load_bundle, store), sorted(results))
            skills = [(telling_lines(each, whole=False), telling_lines(each, whole=True)) for each in bundles]
    for name, seconds in parts.items():
        print(f"{name:>30} {seconds:6.2f} s")
    added = sum(parts.values()) / (cold - sum(parts.values()))
    print(f"cold scan {cold:.1f} s; rescan {again:.1f} s, of which relations {cached:.2f} s")
    excess = max(growth(skills, arguments.skills, all_copies=each) for each in (False, True))
    return conclude(
        {
            f"relations add {added:.1%} to a cold scan; the goal is under {MOST_ADDED:.0%}": added
            < MOST_ADDED,
            f"growth is {excess:.2f} times linear; the goal is under {TOLERANCE}": excess < TOLERANCE,
        }
    )


if __name__ == "__main__":
    sys.exit(main())
