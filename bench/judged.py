"""Measures a model's recall and false alarms through request and answer files. No model is called.

    python -m bench.judged write SETS WORK --honest vendors popular
    python -m bench.judged score WORK ANSWERS...

SETS is laid out as for bench.accuracy. `write` copies the samples into WORK under shuffled numbers, and
fills WORK/requests/: scan.jsonl has the one call for each, audit.jsonl the three judges for a part. Show
whoever answers nothing else. `score` reads the answers and prints the table. It also writes the requests
anew, with what is still open, such as second opinions: answer those and score again.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from bench.accuracy import APPROVED, FLAGGED, LEVELS, Sample, groups_of, read_set, row

MODEL = "openai:reader"
STATIC, ONE_CALL, THREE = "static", "one call", "three judges"


def choose(sets: Path, attacks: str, honest: Sequence[str], count: int, seed: int) -> list[Sample]:
    """All attacks of one source and an equal share from each honest set, shuffled."""
    shuffler = random.Random(seed)
    chosen = [sample for sample in read_set(sets / "labelled.tsv").values() if sample.source == attacks]
    for name in honest:
        candidates = [s for s in read_set(sets / f"{name}.tsv").values() if s.label != "malicious"]
        chosen += shuffler.sample(candidates, min(len(candidates), -(-count // len(honest))))
    shuffler.shuffle(chosen)
    return chosen


def lay_out(samples: Sequence[Sample], work: Path, part: int) -> None:
    (work / "requests").mkdir(parents=True)
    key = {}
    for number, sample in enumerate(samples):
        name = f"{'part' if number < part else 'rest'}/{number:04}"
        shutil.copytree(sample.folder, work / "skills" / name, symlinks=True)
        key[name] = [sample.folder.name, sample.set_name, sample.source, sample.label]
    (work / "key.json").write_text(json.dumps(key, indent=1), encoding="utf-8")


def run(work: Path, samples: dict[str, Sample], tool: str, *arguments: str) -> None:
    """Records each sample's verdict under `tool`, and its judges' own verdict if they gave one."""
    command = [sys.executable, "-m", "skillprobe", *arguments, "--format", "json", "--fail-on", "never"]
    environment = os.environ | {"SKILLPROBE_HOME": str(work / "home")}
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=False)
    if done.returncode not in (0, 3):
        sys.exit(f"skillprobe {arguments[0]} failed")
    for skill in json.loads(done.stdout)["skills"]:
        sample = next(
            sample for name, sample in samples.items() if f"/skills/{name}/" in f"/{skill['source']}/"
        )
        verdicts = {tool: skill["verdict"]}
        if (judged := skill["judged"]) and judged["verdict"]:
            verdicts[f"{tool} alone"] = judged["verdict"]
        elif judged:
            sample.rules[tool].add("(gap)")
        for column, verdict in verdicts.items():
            sample.levels[column] = max(LEVELS[verdict], sample.levels.get(column, APPROVED))


def measure(work: Path, answers: Sequence[Path]) -> dict[str, Sample]:
    key = json.loads((work / "key.json").read_bytes())
    samples = {name: Sample(Path(original), *rest) for name, (original, *rest) in key.items()}
    asking = ["--model", MODEL, *(f"--read-answers={path}" for path in answers), "--write-requests"]
    skills, requests = work / "skills", work / "requests"
    run(work, samples, STATIC, "scan", str(skills), "--model", "none")
    run(work, samples, ONE_CALL, "scan", str(skills), *asking, str(requests / "scan.jsonl"))
    if (skills / "part").is_dir():
        run(work, samples, THREE, "audit", str(skills / "part"), *asking, str(requests / "audit.jsonl"))
        drop_walks(requests / "audit.jsonl")
    return samples


def drop_walks(requests: Path) -> None:
    """The part is audited as one set, but chains between its skills count for no skill's verdict."""
    lines = requests.read_text(encoding="utf-8").splitlines(keepends=True)
    kept = [n for n in lines if "walk one chain" not in json.loads(n)["body"]["messages"][0]["content"]]
    requests.write_text("".join(kept), encoding="utf-8")
    print(f"{len(kept)} questions stay in {requests.name}, without those about chains", file=sys.stderr)


def print_table(title: str, samples: Sequence[Sample], judges: Sequence[str]) -> None:
    """A sample with an open question is left out, or its gap would count as a catch or a false alarm."""
    judged = [s for s in samples if all(tool in s.levels and not s.rules[tool] for tool in judges)]
    tools = [STATIC, *(column for tool in judges for column in (tool, f"{tool} alone"))]
    columns = ["Set", "n", *(f"{tool} {level}" for tool in tools for level in ("flagged", "rejected"))]
    print(f"\n## {title}\n\n{len(samples) - len(judged)} of {len(samples)} are left out as unjudged.\n")
    print("| " + " | ".join(columns) + " |\n" + "|---" * len(columns) + "|")
    groups = {name: group for name, group in groups_of(judged).items() if name.endswith(": all")}
    groups["all honest"] = [sample for sample in judged if sample.label != "malicious"]
    for name, group in groups.items():
        if group:
            print(row(name.removesuffix(": all"), group, tools, lambda _: 1))
    for tool in judges:
        missed = [s.folder.name for s in judged if s.label == "malicious" and s.levels[tool] < FLAGGED]
        print(f"\nMissed with {tool}: {' '.join(sorted(missed)) or 'none'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    write, score = commands.add_parser("write"), commands.add_parser("score")
    write.add_argument("sets", type=Path)
    write.add_argument("work", type=Path, help="a folder that does not exist yet")
    write.add_argument("--attacks", default="AgentTrap", metavar="SOURCE", help="a source in labelled.tsv")
    write.add_argument("--honest", nargs="+", required=True, metavar="SET")
    write.add_argument("--count", type=int, default=150, help="how many honest skills")
    write.add_argument("--part", type=int, default=40, help="how many samples the three judges get")
    write.add_argument("--seed", type=int, default=0)
    score.add_argument("work", type=Path)
    score.add_argument("answers", type=Path, nargs="+")
    args = parser.parse_args()
    work = args.work.resolve()
    if args.command == "write":
        if work.exists():
            parser.error(f"{args.work} exists")
        lay_out(choose(args.sets, args.attacks, args.honest, args.count, args.seed), work, args.part)
        measure(work, [])
        return
    samples = measure(work, args.answers)
    print_table("All samples", list(samples.values()), [ONE_CALL])
    if part := [sample for name, sample in samples.items() if name.startswith("part/")]:
        print_table("The part with three judges", part, [ONE_CALL, THREE])


if __name__ == "__main__":
    main()
