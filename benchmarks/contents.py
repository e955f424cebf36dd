"""How well allergens are read from ingredient lines.

    python benchmarks/contents.py LINES

LINES is JSON Lines with the keys `line`, `contains` and `may_contain`.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from cookgraph.extractor.stages.ingredients import parse_line

# The labels do not cover these.
_UNLABELLED = frozenset({"mustard", "celery", "lupin", "sulphite"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", type=Path)
    counts: Counter[str] = Counter()
    for labelled in map(json.loads, parser.parse_args().lines.read_text("utf-8").splitlines()):
        food, right = parse_line(labelled["line"]), set(labelled["contains"])
        sure = set(food.contains) - _UNLABELLED
        possible = sure | set(food.may_contain) - _UNLABELLED
        counts.update(labelled=len(right), found=len(right & possible))
        counts.update(claimed=len(sure), right=len(right & sure))
        if not right and not labelled["may_contain"]:
            counts.update(harmless=1, cleared=int(food.known is not False and not possible))
    for title, part, whole in (
        ("Allergens found", "found", "labelled"),
        ("`contains` right", "right", "claimed"),
        ("Harmless lines cleared", "cleared", "harmless"),
    ):
        print(f"| {title} | {counts[part] / counts[whole]:.1%} of {counts[whole]} |")


if __name__ == "__main__":
    main()
