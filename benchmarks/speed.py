"""The speed and memory of whole commands, each beside a floor measured in the same run.

The floor is the least that any reader of recipes must do: parse each record's JSON, and cut its
steps and ingredients into tokens with one regular expression.

    python -m benchmarks.speed DEV.jsonl.gz [--learn TRAIN.jsonl.gz]

Rows without a target are the costs from which docs/scaling.md projects larger corpora.
"""

import argparse
import gzip
import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from cookgraph.records.limits import MAX_ACTIONS, MAX_CHARACTERS, MAX_INGREDIENTS

_LARGE = 3  # times the file, for the input whose tenth is measured too
_REPEATS = 5  # for what takes about a second
_ROUNDS = 3  # for extracting the whole file
_GB = 1e9


class Run(NamedTuple):
    """What one command took."""

    seconds: float
    largest_process: int  # bytes
    all_processes: int
    cpu_seconds: float  # of all processes
    client_cpu_seconds: float  # of the one that reads, hands out the work and writes


class Row(NamedTuple):
    """One line of the table."""

    work: str
    measured: str
    floors: float | None = None  # its time, over the floor's for as many recipes
    target: str = ""
    met: bool | None = None


def run(*arguments: object, checkout: Path | None = None) -> Run:
    """Run cookgraph, or that of another checkout, and watch the memory of it and its workers."""
    command = [sys.executable, "-m", "cookgraph", *map(str, arguments)]
    largest = total = 0
    client, cpu_before = 0.0, _children_cpu_seconds()
    with tempfile.TemporaryFile() as messages:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=messages, cwd=checkout
        )
        while not _ends_within(process, 0.5):
            with suppress(psutil.Error):  # a process has just ended
                parent = psutil.Process(process.pid)
                sizes = [p.memory_info().rss for p in (parent, *parent.children(recursive=True))]
                largest, total = max(largest, *sizes), max(total, sum(sizes))
                client = sum(parent.cpu_times()[:2])
        seconds = time.perf_counter() - start
        if process.returncode:
            messages.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{messages.read().decode()}")
    return Run(seconds, largest, total, _children_cpu_seconds() - cpu_before, client)


def _children_cpu_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _ends_within(process: "subprocess.Popen[bytes]", seconds: float) -> bool:
    """`Popen.wait` with a timeout looks only every 50 ms, which is too coarse for `--help`."""
    deadline = time.perf_counter() + seconds
    while process.poll() is None and time.perf_counter() < deadline:
        time.sleep(0.005)
    return process.returncode is not None


def read_lines(path: Path) -> list[bytes]:
    """The records of a JSON Lines file."""
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        return list(file)


def floor_seconds(lines: Sequence[bytes]) -> float:
    """The floor's time for one recipe: the median of three passes."""
    passes = []
    for _ in range(3):
        start = time.perf_counter()
        for line in lines:
            record = json.loads(line)
            text = " ".join(record["steps"] + record.get("ingredients", []))
            re.findall(r"\w+|[^\w\s]", text.lower())
        passes.append((time.perf_counter() - start) / len(lines))
    return median(passes)


def sample(lines: Sequence[bytes], count: int, folder: Path) -> Path:
    """A file of so many recipes, going round again under new ids if need be."""
    path = folder / f"{count}.jsonl"
    with path.open("w") as file:
        for index, line in enumerate(islice(cycle(lines), count)):
            print(json.dumps(json.loads(line) | {"id": str(index)}), file=file)
    return path


def largest_recipe(folder: Path) -> Path:
    """A recipe at all three limits."""
    foods = cycle(("flour", "onions", "butter", "stock", "carrots", "milk", "thyme"))
    verbs = cycle(("Add", "Stir in", "Chop", "Simmer", "Bake", "Whisk"))
    ingredients = [f"{i + 1} g {food}" for i, food in enumerate(islice(foods, MAX_INGREDIENTS))]
    room = (MAX_CHARACTERS - sum(map(len, ingredients))) // MAX_ACTIONS
    steps = []
    for verb, food in islice(zip(verbs, foods, strict=False), MAX_ACTIONS):
        step = f"{verb} the {food} in the pan for 2 minutes"
        more = " with the milk and the thyme"
        steps.append(step + more * ((room - len(step) - 1) // len(more)) + ".")
    path = folder / "largest.jsonl"
    path.write_text(json.dumps({"ingredients": ingredients, "steps": steps}))
    return path


def extraction_rows(dev: Path, lines: Sequence[bytes], floor: float, folder: Path) -> Iterator[Row]:
    """Throughput on one and two cores, and how time and memory grow."""
    output = folder / "graphs.jsonl"
    rounds = []
    for _ in range(_ROUNDS):  # in turns, so that a machine that slows down slows all three
        one, two = (run("extract", dev, "--jobs", jobs, "-o", output).seconds for jobs in (1, 2))
        rounds.append((one, two, one / (floor_seconds(lines) * len(lines)), one / two))
    one, two, floors, gain = map(median, zip(*rounds, strict=True))
    rate = f"{len(lines) / one:,.0f} recipes/s"
    yield Row("extract --jobs 1", rate, floors, "40 floors", floors <= 40)
    rate = f"{len(lines) / two:,.0f} recipes/s, {gain:.2f} times"
    yield Row("extract --jobs 2", rate, floors / gain, "1.7 times", gain >= 1.7)

    tenth = _LARGE * len(lines) // 10
    small, large = (
        run("extract", sample(lines, count, folder), "--jobs", 2, "-o", output)
        for count in (tenth, 10 * tenth)
    )
    growth = large.seconds / small.seconds
    floors = large.seconds / (floor * 10 * tenth)
    yield Row("extract ten times more", f"{growth:.1f} times", floors, "11 times", growth <= 11)
    sizes = f"{small.largest_process / _GB:.2f} GB, then {large.largest_process / _GB:.2f} GB"
    yield Row("  its largest process", sizes, None, "1 GB", large.largest_process < _GB)
    yield from cost_rows(small, large, 9 * tenth, floor)


def comparison_rows(dev: Path, count: int, earlier: Path, folder: Path) -> Iterator[Row]:
    """The CPU time of extraction, beside that of an earlier checkout: medians of runs in turn."""
    command = ("extract", dev.resolve(), "--jobs", 1, "-o", folder / "graphs.jsonl")
    rounds = [
        (run(*command, checkout=earlier), run(*command), run(*command, "--model", "quick"))
        for _ in range(_ROUNDS)
    ]
    before, *own = (median(r.cpu_seconds for r in runs) for runs in zip(*rounds, strict=True))
    yield Row("the earlier checkout", f"{1000 * before / count:.2f} ms a recipe")
    for name, now in zip(("the starter", "--model quick"), own, strict=True):
        measured = f"{1000 * now / count:.2f} ms, {now / before:.2f} times"
        yield Row(name, measured, None, "1 time", now <= before)


def cost_rows(small: Run, large: Run, more: int, floor: float) -> Iterator[Row]:
    """What each of the `more` recipes in the larger run cost."""
    for work, seconds in (
        ("  CPU, all processes", large.cpu_seconds - small.cpu_seconds),
        ("  CPU, the client", large.client_cpu_seconds - small.client_cpu_seconds),
    ):
        yield Row(work, f"{1000 * seconds / more:.3f} ms a recipe", seconds / more / floor)


def latency_rows(lines: Sequence[bytes], floor: float, folder: Path) -> Iterator[Row]:
    """Commands that a person waits for, each against the floor's time for one usual recipe."""
    for work, limit, arguments in (
        ("a recipe at the limits", 10, ("extract", largest_recipe(folder))),
        ("one recipe, cold", 1.5, ("extract", sample(lines, 1, folder))),
        ("plan three dishes", 5, ("plan", sample(lines, 3, folder))),
        ("--help", 0.3, ("--help",)),
    ):
        seconds = median(run(*arguments).seconds for _ in range(_REPEATS))
        yield Row(work, f"{seconds:.2f} s", seconds / floor, f"{limit} s", seconds <= limit)


def learning_rows(train: Path, floor: float, folder: Path) -> Iterator[Row]:
    """A whole model, on two cores."""
    lines = read_lines(train)
    count, tenth = len(lines), len(lines) // 10
    small = run("learn", sample(lines, tenth, folder), "--jobs", 2, "-o", folder / "model")
    done = run("learn", train, "--jobs", 2, "-o", folder / "model")
    minutes, floors = done.seconds / 60, done.seconds / (floor * count)
    yield Row(f"learn {count:,} recipes", f"{minutes:.1f} min", floors, "20 min", minutes <= 20)
    size = done.all_processes / _GB
    yield Row("  all its processes", f"{size:.2f} GB", None, "4 GB", size <= 4)
    growth = done.seconds / small.seconds
    yield Row("  against a tenth", f"{growth:.1f} times", None, "11 times", growth <= 11)
    yield from cost_rows(small, done, count - tenth, floor)


def show(rows: Iterator[Row]) -> None:
    """Print each row as soon as it is measured."""
    for row in rows:
        floors = "" if row.floors is None else f"{row.floors:,.1f}"
        verdict = {True: "met", False: "MISSED", None: ""}[row.met]
        line = f"{row.work:24}{row.measured:30}{floors:>9}  {row.target:11}{verdict}"
        print(line.rstrip(), flush=True)


def main() -> None:
    """Measure, and print the table."""
    parser = argparse.ArgumentParser(description="Measure cookgraph's speed and memory.")
    parser.add_argument("dev", type=Path, help="recipe records to extract")
    parser.add_argument("--learn", type=Path, metavar="TRAIN", help="also learn from these (slow)")
    parser.add_argument("--earlier", type=Path, metavar="CHECKOUT", help="only compare with this")
    arguments = parser.parse_args()
    lines = read_lines(arguments.dev)
    floor = floor_seconds(lines)
    print(f"{'Work':24}{'Measured':30}{'Floors':>9}  Target")
    print(f"{'floor':24}{f'{1 / floor:,.0f} recipes/s':30}{1:9.1f}", flush=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run("extract", sample(lines, 50, folder))  # a first run may have to compile
        if arguments.earlier:
            show(comparison_rows(arguments.dev, len(lines), arguments.earlier, folder))
            return
        show(extraction_rows(arguments.dev, lines, floor, folder))
        show(latency_rows(lines, floor, folder))
        if arguments.learn:
            show(learning_rows(arguments.learn, floor, folder))


if __name__ == "__main__":
    main()
