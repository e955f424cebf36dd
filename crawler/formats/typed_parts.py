"""The lines of one typed recipe, sorted into ingredients and steps, with or without headings."""

import re
from collections.abc import Sequence

from cookgraph.crawler.cues import Part, gives_command, opens_with_command
from cookgraph.crawler.formats.cells import split_ingredients
from cookgraph.crawler.formats.pasted import without_names
from cookgraph.crawler.formats.typed_cards import with_early_steps
from cookgraph.crawler.formats.typed_lines import Line
from cookgraph.crawler.text import (
    Headed,
    heading_in,
    is_numbered,
    split_steps,
    under_headings,
    without_number,
)

# What makes a label the heading of a group: "Ingredients for the sauce", "Dry ingredients".
_QUALIFIER = re.compile(r"(?i)\bfor (?:the )?[^\d()]+?(?=\)?:?$)|^(?:dry|wet) ingredients")
_BARE_NUMBER = re.compile(r"^(\d{1,2}) (?=[A-Z][a-z])")  # "2 Fry", once it is known to be a step
# Pasted from a page's table, `2` or `2 cups` may stand above its food.
_AMOUNT_ALONE = re.compile(
    r"(?i)[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞/. ]*+(?:(?:cup|tsp|tbsp|t\w+spoon|k?g|ml|oz|ounce|lb|pound)s?)?"
)
_MAX_WRAPPED = 200  # characters of one ingredient


def parts_of(lines: Sequence[Line]) -> tuple[list[Headed], list[Headed]]:
    """The ingredients and the steps, each under its heading. Stories and notes are left out."""
    lines = [line for line in lines if not line.facts]
    placed = list(with_early_steps(list(zip(lines, _places(lines), strict=True))))
    ingredients = [
        ingredient
        for heading, run in _runs(placed, "ingredients")
        for ingredient in under_headings(_ingredient_lines(run), heading)
    ]
    steps = [
        step
        for heading, run in _runs(placed, "steps")
        for step in under_headings(split_steps(_as_text(run)), heading)
    ]
    return ingredients, without_names(steps)


def _places(lines: Sequence[Line]) -> list[str]:
    """The part that each line lies in: ingredients, steps, intro or other."""
    labels = {line.opens for line in lines}
    places: list[str] = []
    place, level = "intro", 0
    method_follows = _method_follows(lines, labels)
    for index, line in enumerate(lines):
        following = lines[index + 1 : index + 3]
        if line.opens:
            place, level = line.opens, line.level
        elif place == "other" and 0 < line.level <= level and _heads_commands(following):
            place = "steps"
        elif line.is_content and place == "intro" and "ingredients" not in labels:
            if _opens_list(line, following):
                place = "ingredients"
            elif not method_follows[index] and line.is_sentence:
                place = "steps"
        elif place == "ingredients" and _opens_method(
            line, following, method_follows[index], "steps" in labels
        ):
            place = "steps"
        elif place == "steps" and "steps" not in labels and _opens_second_list(line, following):
            place = "ingredients"
        places.append(place)
    if "steps" not in places:  # the method came first, without a heading
        places = ["steps" if place == "intro" else place for place in places]
    return places


def _method_follows(lines: Sequence[Line], labels: set[Part | None]) -> list[bool]:
    """For each line, whether the method starts later on: at a heading, or after the amounts."""
    follows, found, sentence_below = [], False, False
    for line in reversed(lines):
        follows.append(found)
        sentence_below = sentence_below or line.is_sentence
        if "steps" in labels:
            found = found or line.opens == "steps"
        else:
            found = found or (sentence_below and line.is_measured)
    return follows[::-1]


def _is_heading(line: Line) -> bool:
    return bool(line.level or heading_in(line.text))


def _heads_part(line: Line) -> bool:
    return _is_heading(line) and not line.opens


def _heads_commands(following: Sequence[Line]) -> bool:
    return bool(following) and opens_with_command(without_number(following[0].text))


def _opens_list(line: Line, following: Sequence[Line]) -> bool:
    if line.is_measured or line.is_sentence:
        return line.is_measured
    below = following[0] if following else None
    return line.is_listed or bool(
        below and below.is_content and (not below.gap or below.is_measured or "," in line.text[:-1])
    )


def _opens_method(
    line: Line, following: Sequence[Line], method_follows: bool, has_heading: bool
) -> bool:
    if _is_heading(line) and following:
        return not _is_heading(following[0]) and _opens_method(
            following[0], following[1:], method_follows, has_heading
        )
    if not line.is_sentence:
        return False
    # With the method still to come, a sentence is a remark unless it is a command set apart.
    return (
        not method_follows
        or (bool(line.gap) and not line.is_listed and gives_command(line.text) and not has_heading)
        or (is_numbered(line.text) and not has_heading)
    )


def _opens_second_list(line: Line, following: Sequence[Line]) -> bool:
    """Amounts after some steps, as in a recipe that lists each part's ingredients with it."""
    if _is_heading(line):
        return bool(following) and following[0].is_measured
    return line.is_measured and bool(line.gap) and not line.text.endswith(".")


def _runs(placed: Sequence[tuple[Line, str]], part: str) -> list[tuple[str | None, list[Line]]]:
    """The lines of one part, split at Markdown headings and at the headings of parts."""
    runs: list[tuple[str | None, list[Line]]] = []
    component = None  # "Sauce", above its own "Ingredients" and "Method"
    for index, (line, place) in enumerate(placed):
        below = placed[index + 1][0] if index + 1 < len(placed) else None
        if below and below.opens == "ingredients" and _heads_part(line):
            component = line.text.removesuffix(":")
        elif place != part:
            if part == "steps" and runs and place == "ingredients" and _heads_part(line):
                runs.append((line.text.removesuffix(":"), []))  # its steps follow its amounts
        elif line.opens:
            qualifier = _QUALIFIER.search(line.text)
            runs.append((qualifier[0].capitalize() if qualifier else component, []))
        elif line.level and below and not below.level:
            name = without_number(line.text).removesuffix(":")
            runs.append((name or (runs[-1][0] if runs else None), []))
        else:
            if not runs:
                above = placed[index - 1][0]
                runs.append((above.text if index and above.level and not above.opens else None, []))
            runs[-1][1].append(line)
    return runs


def _ingredient_lines(run: Sequence[Line]) -> list[str]:
    """One line per ingredient. In a bulleted list, a bare line is a wrap, heading or remark."""
    if len(run) == 1 and not run[0].is_listed:
        return split_ingredients(run[0].text)
    bulleted = 2 * sum(line.is_listed for line in run) >= len(run)
    texts: list[str] = []
    for line in run:
        text = without_number(line.text)
        is_bare = bulleted and not line.is_listed and not line.is_measured
        may_continue = texts and not line.is_listed and not line.gap
        if may_continue and ((is_bare and not text[:1].isupper()) or _is_wrapped(texts[-1], text)):
            texts[-1] += f" {text}"
        elif is_bare and line.is_sentence:
            continue
        elif is_bare and line is not run[-1] and (heading := heading_in(f"{text.rstrip(':')}:")):
            texts.append(f"{heading}:")
        elif texts and _AMOUNT_ALONE.fullmatch(texts[-1]) and not line.is_measured:
            texts[-1] += f" {text}"
        elif text or line.text.isdigit():
            texts.append(text or line.text)
    return texts


def _is_wrapped(above: str, text: str) -> bool:
    """Whether a narrow column broke one ingredient in two, as in `butter,` and `softened`."""
    if len(above) > _MAX_WRAPPED:
        return False
    if above.endswith(","):
        return len(split_ingredients(f"{above} {text}")) == 1
    return above.endswith((" of", " into", " for", " to"))


def _as_text(run: Sequence[Line]) -> str:
    return "".join(
        ("\n\n" if line.gap else "\n") + _BARE_NUMBER.sub(r"\1. ", line.text) for line in run
    )
