"""Faults planted in recipes by editing their text.

Nothing here reads a graph or shares a word list with the checker, so that the checker is not
measured only on what it already understands. The price is that some plantings are no faults: a
foreign line in a recipe that says "mix all the ingredients" is used like any other.
"""

import re
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from cookgraph.checks.finding import Kind
from cookgraph.records.recipe import Recipe

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z(])")
_ASIDE = re.compile(r"\([^)]*\)|,.*|\b(?:for|to taste|as needed|such as|in|with)\b.*")
_NEVER_LISTED = ("water", "ice")
_HEATS_OVEN = re.compile(r"pre-?heat|\bheat (?:the |an |your )?oven", re.IGNORECASE)
_TEMPERATURE = re.compile(
    r"(?: (?:at|to))? ?\(?\b[1-5][0-9]{2} ?(?:(?:degrees?|[°º]) ?[FC]?|[FC])(?![a-z])\)?"
    r"|(?: at)? [2-5][0-9][05]\b(?! ?(?:g|ml))|(?: at)? ?\(?gas(?: mark)? [0-9]\)?",
    re.IGNORECASE,
)
_BAKES = re.compile(r"(?:^|[.;,] |and |then )(?:bake|roast)\b", re.IGNORECASE)
_BAKE_FOR = re.compile(r"\b(?:[Bb]ake|[Rr]oast)(?: in (?:the |an )?oven)?(?= for | until | about )")
_EVERYDAY_BAKING = (
    *("put in the oven", "pop it in the oven", "cook in the oven", "stick it into the oven"),
    *("leave in the oven", "slide into the oven", "let it bake", "throw it in the oven"),
)
_RAW_MEAT = re.compile(r"\b(?:chicken|pork|beef|lamb|turkey|steak)s?\b")
_NOT_RAW = re.compile(r"stock|broth|bouillon|soup|sauce|season|cooked|smoked|left|deli|can|roast")
_COOKS = re.compile(
    r"bak|roast|fr[yi]|cook|grill|broil|boil|simmer|sear|brown|saut|heat|oven|steam|poach|braise",
    re.IGNORECASE,
)
_COMPONENT = re.compile(
    r"\b([a-z]+) mixture\b|\b(?:the|with) (sauce|glaze|frosting|icing|dressing|vinaigrette|marinade"
    r"|topping|filling|syrup|streusel|meringue|salsa|batter)\b"
)
_RECEIVING = re.compile(r"\b(?:to|into|onto|over|on) (?:the )?(?:[a-z-]+ )?$")
_ADDS_A_MIXTURE = re.compile(r"\b(?:add|pour|\w+ in) (?:the )?([a-z]+) mixture")
_ANOTHER_VESSEL = re.compile(
    r"\bin (?:an?|another|large|medium|small|separate)\b[\w -]* (?:bowl|pan)"
)
_ANNOUNCES = re.compile(r"(?:to )?(?:make|prepare|for) (?:the )?([a-z]+)", re.IGNORECASE)

Sentence = tuple[int, str]  # with its step


class Planted(NamedTuple):
    """A recipe with one fault. A finding has found it if it quotes `sign`."""

    recipe: Recipe
    sign: str = ""


Planter = Callable[[Recipe, Sequence[Recipe], Random], Planted | None]


def _noun(line: str) -> str:
    """The last word before a line's remarks, without its plural ending."""
    words = re.findall(r"[a-zé]{3,}", _ASIDE.sub("", line.lower()))
    return re.sub(r"(?:(?<=o)e|ie)?s$", "", words[-1]) if words and line[0].isdigit() else ""


def _names(text: str, noun: str) -> bool:
    return bool(re.search(rf"\b{noun}(?:e?s|ies|y)?\b", text.lower()))


def _with_lines(recipe: Recipe, lines: Sequence[str]) -> Recipe:
    return replace(recipe, ingredients=tuple(lines), ingredient_groups=())


def _sentences(recipe: Recipe) -> list[Sentence]:
    return [(n, text) for n, step in enumerate(recipe.steps) for text in _SENTENCE_END.split(step)]


def _with_sentences(recipe: Recipe, sentences: Sequence[Sentence]) -> Recipe:
    steps: dict[int, list[str]] = {}
    for step, text in sentences:
        steps.setdefault(step, []).append(text)
    return replace(recipe, steps=tuple(map(" ".join, steps.values())), sections=())


def add_foreign_line(recipe: Recipe, others: Sequence[Recipe], random: Random) -> Planted | None:
    """Put in another recipe's line, whose noun this recipe does not have."""
    text = " ".join(recipe.ingredients + recipe.steps)
    offered = random.choice(others).ingredients
    foreign = [line for line in offered if (noun := _noun(line)) and not _names(text, noun)]
    if not foreign:
        return None
    lines, line = list(recipe.ingredients), random.choice(foreign)
    lines.insert(random.randint(0, len(lines)), line)
    return Planted(_with_lines(recipe, lines), line)


def leave_a_food_out(recipe: Recipe, _: Sequence[Recipe], random: Random) -> Planted | None:
    """Take a food out of "the flour, sugar and salt", if the steps name it nowhere else."""
    text, found = " ".join(recipe.steps).lower(), []
    for line in recipe.ingredients:
        noun = _noun(line)
        is_alone = noun and sum(_names(other, noun) for other in recipe.ingredients) == 1
        if is_alone and text.count(noun) == 1:
            item = re.compile(rf", (?:the )?(?:[a-z]+ )?{noun}(?:e?s)?(?=,| and )")
            steps = tuple(item.sub("", step) for step in recipe.steps)
            found += [Planted(replace(recipe, steps=steps), line)] * (steps != recipe.steps)
    return random.choice(found) if found else None


def drop_named_line(recipe: Recipe, _: Sequence[Recipe], random: Random) -> Planted | None:
    """Take out a line whose noun the steps have, and no other line."""
    steps = " ".join(recipe.steps)
    named = [
        line
        for line in recipe.ingredients
        if (noun := _noun(line))
        and noun not in _NEVER_LISTED
        and _names(steps, noun)
        and sum(_names(other, noun) for other in recipe.ingredients) == 1
    ]
    if not named or len(recipe.ingredients) < 2:
        return None
    line = random.choice(named)
    return Planted(_with_lines(recipe, [x for x in recipe.ingredients if x != line]), _noun(line))


def cool_the_oven(recipe: Recipe, _: Sequence[Recipe], __: Random) -> Planted | None:
    """Take out each sentence that heats the oven, and each temperature in the others."""
    sentences = _sentences(recipe)
    kept = [
        (step, _TEMPERATURE.sub("", re.sub(r"[Pp]re-?heated ", "", text)))
        for step, text in sentences
        if not _HEATS_OVEN.search(re.sub(r"[Pp]re-?heated", "", text))
    ]
    if kept == sentences or not any(_BAKES.search(text) for _, text in kept):
        return None
    return Planted(_with_sentences(recipe, kept))


def _only_uses(recipe: Recipe, sentences: Sequence[Sentence]) -> list[tuple[int, int]]:
    """For each component that one sentence uses: where its making starts, and that sentence.

    "The flour mixture" is made where flour is first named, and "the glaze" where the text says
    "make the glaze" or else, for all that is known, at the start.
    """
    texts = [text.lower() for _, text in sentences]
    listed = " ".join(recipe.ingredients)
    announced = {m[1]: i for i, text in enumerate(texts) if (m := _ANNOUNCES.match(text))}
    found = []
    for use, text in enumerate(texts):
        for component in _COMPONENT.finditer(text):
            food, noun = component.groups()
            making = announced.get(noun, 0)
            if food:
                making = next(i for i, other in enumerate(texts) if food in other)
            name = noun or component[0]
            once = sum(name in other for i, other in enumerate(texts) if i != making) == 1
            if once and making < use and _names(listed, food or noun) == bool(food):
                found.append((making, use))
    return found


def _is_added(sentence: str) -> bool:
    """Whether a component goes into something. One that things go into is the dish itself."""
    return any(not _RECEIVING.search(sentence, 0, m.start()) for m in _COMPONENT.finditer(sentence))


def drop_only_use(recipe: Recipe, _: Sequence[Recipe], random: Random) -> Planted | None:
    """Take out the one sentence that uses a component."""
    sentences = _sentences(recipe)
    uses = [use for _, use in _only_uses(recipe, sentences)]
    if not (uses := [use for use in uses if _is_added(sentences[use][1])]):
        return None
    del sentences[random.choice(uses)]
    return Planted(_with_sentences(recipe, sentences))


def drop_a_joining(recipe: Recipe, _: Sequence[Recipe], random: Random) -> Planted | None:
    """Take out the one sentence that adds a mixture to something made apart from it since.

    Unlike `drop_only_use`, this leaves no way to go on with the mixture: nothing names it again.
    """
    sentences = _sentences(recipe)
    texts = [text.lower() for _, text in sentences]
    joinings = [
        use
        for making, use in _only_uses(recipe, sentences)
        if (added := _ADDS_A_MIXTURE.search(texts[use]))
        and added[1] in texts[making]
        and any(_ANOTHER_VESSEL.search(text) for text in texts[making + 1 : use])
        and not any(_names(text, f"(?:{added[1]}|ingredient)") for text in texts[making + 2 : use])
        and not any(_names(text, f"(?:{added[1]}|ingredient)") for text in texts[use + 1 :])
    ]
    if not joinings:
        return None
    del sentences[random.choice(joinings)]
    return Planted(_with_sentences(recipe, sentences))


def move_use_forward(recipe: Recipe, _: Sequence[Recipe], random: Random) -> Planted | None:
    """Put the one sentence that uses a component in front of its making."""
    sentences = _sentences(recipe)
    if not (uses := _only_uses(recipe, sentences)):
        return None
    making, use = random.choice(uses)
    sentences.insert(making, (sentences[making][0], sentences.pop(use)[1]))
    return Planted(_with_sentences(recipe, sentences))


def reword_the_baking(recipe: Recipe, others: Sequence[Recipe], random: Random) -> Planted | None:
    """Cool the oven, and say "bake" as people do at home."""
    if not (planted := cool_the_oven(recipe, others, random)):
        return None
    wording = random.choice(_EVERYDAY_BAKING)
    steps = tuple(_BAKE_FOR.sub(lambda m: _cased(wording, m[0]), s) for s in planted.recipe.steps)
    return Planted(replace(recipe, steps=steps)) if steps != planted.recipe.steps else None


def _cased(words: str, like: str) -> str:
    return words.capitalize() if like[0].isupper() else words


def leave_the_meat_raw(recipe: Recipe, _: Sequence[Recipe], __: Random) -> Planted | None:
    """Take out each sentence that cooks, from where the steps first name the one raw meat."""
    lines = [line for line in recipe.ingredients if _RAW_MEAT.search(line.lower())]
    if len(lines) != 1 or _NOT_RAW.search(lines[0].lower()):
        return None
    sentences = _sentences(recipe)
    named = [i for i, (_, text) in enumerate(sentences) if _RAW_MEAT.search(text.lower())]
    if not named or any(_COOKS.search(text) for _, text in sentences[named[0] : named[0] + 1]):
        return None
    kept = [s for i, s in enumerate(sentences) if i <= named[0] or not _COOKS.search(s[1])]
    return Planted(_with_sentences(recipe, kept), lines[0]) if kept != sentences else None


PLANTERS: dict[Kind, Planter] = {
    "unused-ingredient": add_foreign_line,
    "unlisted-food": drop_named_line,
    "unused-result": drop_only_use,
    "cold-oven": cool_the_oven,
    "used-before-made": move_use_forward,
    "raw-meat": leave_the_meat_raw,
}
VARIANTS: dict[str, tuple[Kind, Planter]] = {
    "unused-ingredient, left out": ("unused-ingredient", leave_a_food_out),
    "cold-oven, reworded": ("cold-oven", reword_the_baking),
    "unused-result, apart": ("unused-result", drop_a_joining),
}
