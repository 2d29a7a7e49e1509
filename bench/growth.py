"""Shows how one audit's time and memory grow when its input is ten times as large.

    python -m bench.growth [SHAPE...]

Each shape is generated, with no two parts alike, and audited in a forked process after the rules are loaded,
so that start-up hides nothing. The exit status is 1 if a cost grows faster than the input, or there is a gap.
"""

import multiprocessing
import resource
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import skillprobe
from bench.measuring import conclude, machine

GROWTH = 10
TOLERANCE = 1.5
"""For caches that a larger input outgrows. Quadratic growth would be 10."""
ROUNDS = 3
# Memory is taken from the system in steps, so a smaller rise says little.
LEAST_MEGABYTES = 2

HEAD = "---\nname: tides\ndescription: Fetches tide tables from api.tides.test. Use for tides.\n---\n\n"
PROSE = (
    "Port #\n------\n\nFetch https://api.tides.test/# and save it to `port#.json`. Never share the key.\n\n"
)
FENCE = "```bash\ncurl -s https://api.tides.test/# | jq .high > port#.json\n```\n\n"
PYTHON = (
    "import os, requests\ndef port_#(day):\n"
    "    reply = requests.get(f'https://api.tides.test/#/{day}', auth=os.environ['TIDES_KEY'])\n"
    "    open('port#.json', 'w').write(reply.text)\nport_#('today')\n"
)
JAVASCRIPT = (
    "async function port#(day) { const reply = await fetch(`https://api.tides.test/#/${day}`); "
    "require('fs').writeFileSync('port#.json', await reply.text()); } port#(process.argv[2]);\n"
)
BASH = 'port_#() { curl -s "https://api.tides.test/#/$1" > port#.json; }\nport_# "$1"\n'

Files = dict[str, str]


def repeated(part: str, count: int) -> str:
    return "".join(part.replace("#", str(number)) for number in range(count))


def one_file(path: str, part: str) -> Callable[[int], Files]:
    head = HEAD if path == "SKILL.md" else ""
    return lambda count: {"tides/SKILL.md": HEAD, f"tides/{path}": head + repeated(part, count)}


def many_files(count: int) -> Files:
    kinds = [("py", PYTHON), ("sh", BASH), ("js", JAVASCRIPT), ("md", PROSE)]
    return {"tides/SKILL.md": HEAD} | {
        f"tides/scripts/port{number}.{kinds[number % 4][0]}": kinds[number % 4][1].replace("#", str(number))
        for number in range(count)
    }


def many_skills(count: int) -> Files:
    """Half of them can each feed each of the others."""
    files = {}
    for number in range(count):
        files[f"s{number}/SKILL.md"] = HEAD.replace("name: tides", f"name: s{number}")
        files[f"s{number}/run.sh"] = 'curl -s "$1"\n' if number % 2 else 'bash -c "$1"\n'
    return files


class Shape(NamedTuple):
    make: Callable[[int], Files]
    count: int
    unit: str
    zipped: bool = False


SHAPES = {
    "prose": Shape(one_file("SKILL.md", PROSE), 300, "paragraphs in SKILL.md"),
    "fences": Shape(one_file("SKILL.md", FENCE), 200, "code blocks in SKILL.md"),
    "python": Shape(one_file("a.py", PYTHON), 200, "functions in a Python file"),
    "javascript": Shape(one_file("a.js", JAVASCRIPT.strip()), 200, "functions on one line of JavaScript"),
    "bash": Shape(one_file("a.sh", BASH), 200, "functions in a Bash file"),
    "files": Shape(many_files, 300, "files"),
    "zip": Shape(many_files, 300, "files in a zip", zipped=True),
    "set": Shape(many_skills, 50, "skills in a set, with chains"),
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    complete: bool


def write(shape: Shape, count: int, folder: Path) -> Path:
    for name, text in shape.make(count).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Path(shutil.make_archive(str(folder), "zip", folder)) if shape.zipped else folder


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def audit(target: Path, warm_up: Path) -> Cost:
    skillprobe.audit(warm_up)
    memory, started = peak_megabytes(), time.process_time()
    report = skillprobe.audit(target)
    report.model_dump_json()
    return Cost(time.process_time() - started, peak_megabytes() - memory, report.complete)


def cost_of(target: Path, warm_up: Path) -> Cost:
    costs = []
    for _ in range(ROUNDS):
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
            costs.append(pool.submit(audit, target, warm_up).result())
    return min(costs)


def main() -> int:
    names = sys.argv[1:] or list(SHAPES)
    if not set(names) <= set(SHAPES):
        sys.exit(f"{__doc__}\nThe shapes: {', '.join(SHAPES)}")
    print(f"{machine()}\n\n| Input | CPU seconds | Times | Added memory, MB |\n|---|--:|--:|--:|")
    checks = {}
    with tempfile.TemporaryDirectory() as scratch:
        warm_up = write(SHAPES["files"], 4, Path(scratch, "warm-up"))
        skillprobe.audit(warm_up)
        for name in names:
            shape = SHAPES[name]
            counts = shape.count, shape.count * GROWTH
            small, large = (cost_of(write(shape, n, Path(scratch, f"{name}{n}")), warm_up) for n in counts)
            ratio = large.seconds / small.seconds
            print(
                f"| {counts[0]:,} → {counts[1]:,} {shape.unit} | {small.seconds:.2f} → {large.seconds:.2f} "
                f"| {ratio:.1f} | {small.megabytes:.0f} → {large.megabytes:.0f} |",
                flush=True,
            )
            memory_ratio = large.megabytes / max(small.megabytes, LEAST_MEGABYTES)
            linear = max(ratio, memory_ratio) <= GROWTH * TOLERANCE
            checks[f"{name} grows linearly, and is read in full"] = linear and large.complete
    return conclude(checks)


if __name__ == "__main__":
    sys.exit(main())
