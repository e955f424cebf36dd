"""Recipes that no one would write: real lines, shuffled, cut and salted with awkward text."""

import random
import re
from functools import cache
from pathlib import Path

import cookgraph

EXAMPLES = Path(__file__).parents[2] / "examples" / "recipes"

# fmt: off
_AWKWARD = (
    "", " ", "\n", "\r\n", "\t", "\x00", "\x1b[2J", "\u202e", "\xa0", "\u200b", "\ufeff", "\u0301",
    "İ", "ß", "ﬁ", "ǅ", "²", "①", "٣", "🍳", "𝐌𝐢𝐱", "sauté", "(", ")", "((", "[", '"', "'", "\\",
    "$x", "{0}", "<b>", "&", ",", ";", ":", ".", "...", "!", "?", "-", "–", "/", "*", "=1+1",
    "0", "1/0", "0/0", "½", "1 ½", "1e999", "9" * 25, "9" * 400, "-5", "1,5", "2-", "3 to", "nan",
    "°", "°F", "gas mark", "gas mark 99", "minutes", "hours", "per side", "overnight", "every",
    "before", "after", "while", "meanwhile", "once", "until", "then", "or", "and", "not", "do not",
    "if desired", "half", "remaining", "reserve", "divide", "repeat", "step 9", "it", "them",
    "first 5 ingredients", "next 0 ingredients", "all the ingredients", "For the sauce:", "Note:",
)
# fmt: on


@cache
def _examples():
    return list(cookgraph.read(EXAMPLES))


def odd_recipe(seed):
    """The same recipe for the same seed."""
    rng = random.Random(seed)
    sources = rng.sample(_examples(), rng.randint(1, 2))
    steps = rng.choices([step for r in sources for step in r.steps], k=rng.randint(1, 8))
    lines = rng.choices([line for r in sources for line in r.ingredients], k=rng.randint(0, 10))
    headings = [None, None, "For the sauce", "Dough", rng.choice(_AWKWARD)]
    return cookgraph.Recipe(
        id=f"odd-{seed}{rng.choice(_AWKWARD)}",
        title=_damaged(sources[0].title, rng),
        tags=tuple(rng.choices(_AWKWARD, k=rng.randint(0, 2))),
        ingredients=tuple(_damaged(line, rng) for line in lines),
        ingredient_groups=tuple(rng.choices(headings, k=rng.choice([0, 1, len(lines)]))),
        steps=tuple(_damaged(step, rng) for step in steps),
        sections=tuple(rng.choices(headings, k=rng.choice([0, 1, len(steps)]))),
    )


def _damaged(text, rng):
    pieces = re.findall(r"\w+\s*|\W\s*", text)
    for _ in range(rng.choice([0, 1, 3, 10])):
        at = rng.randint(0, len(pieces))
        new = rng.choice([[rng.choice(_AWKWARD) + rng.choice(["", " "])], pieces[-at:][:4], []])
        pieces[at : at + rng.randint(0, 2)] = new
    return rng.choice([str, str, str, str.upper, str.lower])("".join(pieces))
