"""Rewordings of the ingredient list, and of how the steps point to it."""

import re
from functools import cache
from itertools import groupby
from random import Random

from cookgraph.extractor.learning.training.rewording.draft import Draft
from cookgraph.extractor.learning.training.rewording.voices import PARTS
from cookgraph.extractor.stages.ingredients import kinds, parse_line
from cookgraph.lexicon.foods.catalogue import names_by_key
from cookgraph.records.labels import Verb

_COUNTS_LINES = re.compile(
    r"\b(?:first|next|last) \w+ (?:\w+ )?ingredients|\bthrough\b.*ingredients"
)
_TAKES_ALL = re.compile(r"ingredient|everything|seasoning|spices|herbs|vegetables|topping", re.I)
_MOST_TO_PAIR = 14  # actions in each of two recipes that become parts of one
_NUMBERS = ("", "", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ENUMERATION = re.compile(
    r"(?: in| together)? ((?:[\w/ -]+, )*[\w/ -]+,? and [\w -]+?)"
    r"(?= (?:in|into|to|until) |[.;])"
)


def without_groups(draft: Draft, random: Random) -> None:
    if random.random() < 0.5:
        draft.sections = [None] * len(draft.steps)
    order: list[int | str] = []
    for group, lines in groupby(range(len(draft.lines)), draft.groups.__getitem__):
        order += [f"{group}:"] if group and random.random() < 0.5 else []
        order += lines
    draft.list_lines(order)
    draft.groups = [None] * len(draft.lines)


def bare_list(draft: Draft, random: Random) -> None:
    draft.lines = [parse_line(line).name or line for line in draft.lines]
    if random.random() < 0.5:
        shuffled_list(draft, random)


def shuffled_list(draft: Draft, random: Random) -> None:
    names = [parse_line(line).name for line in draft.lines]
    in_order = any(draft.groups) or len({*names, ""}) <= len(names)
    if not in_order and not _COUNTS_LINES.search(" ".join(draft.steps)):
        draft.list_lines(random.sample(range(len(names)), len(names)))


def no_list(draft: Draft, _: Random) -> None:
    draft.list_lines([])


def shuffled_groups(draft: Draft, random: Random) -> None:
    """The groups in another order than the steps take them."""
    if not _COUNTS_LINES.search(" ".join(draft.steps)):
        groups = [
            list(own) for _, own in groupby(range(len(draft.lines)), draft.groups.__getitem__)
        ]
        draft.list_lines([line for own in random.sample(groups, len(groups)) for line in own])


def with_namesake(draft: Draft, random: Random) -> None:
    """List a food that no step takes, but that shares a word with one: peanut butter, by butter."""
    text = " ".join(draft.steps).lower()
    if not draft.lines or _TAKES_ALL.search(text):
        return
    names = [parse_line(line).name for line in draft.lines]
    for name in random.sample(names, min(len(names), 2)):
        word = name.rpartition(" ")[2]
        others = _namesakes().get(word, [])
        if word == "pepper" and "vegetable" in kinds(name):
            others = ["salt and pepper", "black pepper"]
        other = random.choice(others) if others else name
        unsaid = all(part == word or part not in text for part in other.split() if part != "and")
        if other not in names and unsaid and name not in kinds(other):
            order: list[int | str] = list(range(len(draft.lines)))
            at = random.randrange(len(order))
            order.insert(at, random.choice(("", "1 cup ", "2 tbsp ", "100 g ")) + other)
            group = draft.groups[at]
            draft.list_lines(order)
            draft.groups[at] = group


@cache
def _namesakes() -> dict[str, list[str]]:
    by_word: dict[str, list[str]] = {}
    for name in sorted(set(names_by_key().values())):
        for word in name.split() if " " in name else ():
            by_word.setdefault(word, []).append(name)
    return by_word


def counted(draft: Draft, random: Random) -> None:
    """Say "the first four ingredients" where a step names just those."""
    used: list[int] = []
    for number, verb in enumerate(draft.verbs):
        lines = sorted(line for line, action in draft.uses if action == number)
        found = _ENUMERATION.match(draft.steps[verb.step], verb.end)
        is_run = 2 <= len(lines) < len(_NUMBERS) and lines[-1] - lines[0] == len(lines) - 1
        if found and is_run and draft.is_free(verb.step, *found.span()):
            count = random.choice((_NUMBERS[len(lines)], len(lines)))
            choices = [f"the last {count} ingredients"] * (lines[-1] == len(draft.lines) - 1)
            if lines[0] == max(used, default=-1) + 1:
                choices.append(f"the {'next' if used else 'first'} {count} ingredients")
            if len({*used, *lines}) == len(draft.lines):
                rest = ("the remaining ingredients", "everything else")
                choices += rest if used else ("all the ingredients", "everything")
            if choices and len(re.split(",? and |, ", found[1])) == len(lines):
                draft.write(verb.step, *found.span(1), random.choice(choices))
        used += lines


def share_foods(draft: Draft, other: Draft, random: Random) -> None:
    """Give the other recipe some of this one's foods, in place of its own."""
    own, theirs = (
        [
            (i, name)
            for i, line in enumerate(part.lines)
            if (name := parse_line(line).name).isalpha()
        ]
        for part in (draft, other)
    )
    common = {name for _, name in own} & {name for _, name in theirs}
    text = " ".join(other.steps)
    own = [(i, name) for i, name in own if name not in common and name not in text]
    theirs = [(i, name) for i, name in theirs if name not in common and f" {name}" in text]
    count = min(len(own), len(theirs) - 1, random.randint(1, 3))
    for _ in range(count):
        (i, name), (j, old) = (foods.pop(random.randrange(len(foods))) for foods in (own, theirs))
        other.lines[j] = draft.lines[i]
        other.rewrite(re.compile(rf"\b{old}(?:e?s)?\b"), name, random)


def two_parts(draft: Draft, other: Draft, random: Random) -> None:
    """Make two short recipes the parts of one, which then lists some foods twice."""
    if not all(part.flows and len(part.verbs) <= _MOST_TO_PAIR for part in (draft, other)):
        return
    names = random.sample(PARTS, 2)
    lasts = [max(target for _, target in part.flows) for part in (draft, other)]
    lasts[1] += len(draft.verbs)
    style = random.randrange(5)
    for part, name in zip((draft, other), names, strict=True):
        part.groups = [name.capitalize()] * len(part.lines)
        part.sections = [name.capitalize() if style == 0 else None] * len(part.steps)
        part.write(0, 0, 0, ("", f"For the {name}: ", f"Make the {name}. ", "", "")[style])
    draft.append(other)
    if random.random() < 0.5:
        shuffled_groups(draft, random)
    verb, joint = random.choice((("Serve", "with"), ("Top", "with"), ("Spoon", "over")))
    first, second = random.sample(names, 2)
    draft.flows += ((last, len(draft.verbs)) for last in lasts)
    draft.verbs.append(Verb(len(draft.steps), 0, len(verb)))
    draft.steps.append(f"{verb} the {first} {joint} the {second}.")
    draft.sections.append(draft.sections[-1])
