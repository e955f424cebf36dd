"""Steps that stand above or among the ingredients, as on recipe cards and in older books."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from cookgraph.crawler.cues import opens_with_command
from cookgraph.crawler.formats.typed_lines import Line
from cookgraph.crawler.text import without_number

Placed = tuple[Line, str]  # a line, and the part that it lies in

_GETS_READY = re.compile(r"(?i)pre-?heat\b|(?:heat |set )?(?:the )?oven\b\D{1,8}\d{3}|grease an? ")
# "Sift together:" and "Add:" lead into their amounts, where "Spice mix:" and "Dip:" head a group.
_LEADS_IN = re.compile(r"(?i)(?:add|combine|\w+ (?:together|in|with)\b.{0,40}|.{1,60} and add):")
_MAX_NAMED = 30  # ingredients in one step


def with_early_steps(placed: Sequence[Placed]) -> Iterator[Placed]:
    """Make steps of `Preheat the oven` above the list, and of `Sift together:` and its amounts."""
    has_method_heading = any(line.opens == "steps" for line, _ in placed)
    rest = iter(enumerate(placed))
    for index, (line, place) in rest:
        text = without_number(line.text)
        if not has_method_heading and _LEADS_IN.fullmatch(text) and opens_with_command(text):
            below = (other for other, _ in placed[index + 1 : index + 1 + _MAX_NAMED])
            if (foods := list(takewhile(_is_food, below))) and foods[0].is_measured:
                named = ", ".join(without_number(food.text).rstrip(".,") for food in foods)
                yield line._replace(text=f"{text[:-1]} {named}.", gap=1, level=0), "steps"
                yield from ((food, "ingredients") for _, (food, _) in islice(rest, len(foods)))
                continue
        is_early = place in ("intro", "ingredients") and line.is_content and _GETS_READY.match(text)
        yield line, "steps" if is_early else place


def _is_food(line: Line) -> bool:
    return line.is_content and not line.is_sentence and not line.text.endswith(":")
