"""Speed and peak memory of `cookgraph read` on dumps of growing size.

    python benchmarks/reading.py RECIPES --megabytes 10 300

RECIPES is any file of recipes. They are repeated under new titles, and written as recipe records,
as one JSON array in the layout of Recipe1M, and as CSV in that of RecipeNLG.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

import cookgraph

SAMPLE = 2000  # recipes to repeat; few, as a child's peak memory starts at its parent's


def write_records(file, recipes):
    for title, ingredients, steps in recipes:
        print(json.dumps({"title": title, "ingredients": ingredients, "steps": steps}), file=file)


def write_array(file, recipes):
    for number, (title, *lists) in enumerate(recipes):
        ingredients, steps = ([{"text": text} for text in texts] for texts in lists)
        record = {"ingredients": ingredients, "title": title, "instructions": steps}
        file.write(("," if number else "[") + json.dumps(record))
    file.write("]")


def write_table(file, recipes):
    table = csv.writer(file)
    table.writerow(["", "title", "ingredients", "directions"])
    for number, (title, ingredients, steps) in enumerate(recipes):
        table.writerow([number, title, json.dumps(ingredients), json.dumps(steps)])


def until(size, file, sample):
    for number, recipe in enumerate(cycle(sample)):
        if number % 100 == 0 and file.tell() >= size:
            return
        yield f"{recipe.title} {number}", recipe.ingredients, recipe.steps


def measure(path):
    """The recipes read, the CPU seconds and the peak megabytes."""
    command = [sys.executable, "-m", "cookgraph", "read", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        count = sum(1 for _ in process.stdout)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"cannot read {path}")
    return count, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recipes", type=Path)
    parser.add_argument("--megabytes", type=int, nargs="+", default=[10, 300])
    arguments = parser.parse_args()
    sample = list(islice(cookgraph.read(arguments.recipes), SAMPLE))
    writers = {"dump.jsonl": write_records, "dump.json": write_array, "dump.csv": write_table}
    print("file           MB   recipes  recipes/s (CPU)  peak MB")
    for name, write in writers.items():
        for megabytes in arguments.megabytes:
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, name)
                with path.open("w", encoding="utf-8", newline="") as file:
                    write(file, until(megabytes * 1_000_000, file, sample))
                count, seconds, peak = measure(path)
            print(
                f"{name:11}{megabytes:6}{count:10,}{count / seconds:17,.0f}{peak:9.0f}", flush=True
            )


if __name__ == "__main__":
    main()
