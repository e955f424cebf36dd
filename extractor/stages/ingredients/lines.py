"""An ingredient line as a `Food`."""

import re

from msgspec.structs import replace

from cookgraph.extractor.stages.ingredients.amounts import Amount, split_amount
from cookgraph.extractor.stages.ingredients.description import Description, describe, name_in
from cookgraph.extractor.stages.ingredients.headings import heading_of, is_remark
from cookgraph.lexicon import cached
from cookgraph.lexicon.foods import diets
from cookgraph.lexicon.foods.descriptors import LOOSE_MEASURES
from cookgraph.lexicon.foods.spelling import plain
from cookgraph.lexicon.foods.taxonomy import is_known_food, kinds
from cookgraph.lexicon.stems import singular
from cookgraph.records.graph import Food

_NO_FOOD = Food(name="", listed=True)
_LONGEST_READ = 600  # characters; what follows in a longer line is prose
_LONGEST_MEASURE = 3  # words in "few good grinds"
_OPTIONAL = re.compile(r"\b(?:optional|if (?:desired|using|wanted|liked|you like))")
# The amount after a name: "Flour - 2 cups", "Eggs (2)", "sugar 100g", "Eggs x2".
_LATER_AMOUNT = re.compile(r"(?: ?[,(=] ?| - | x ?| )(?=[0-9]|a pinch|about [0-9])")
_NO_NAME = re.compile(r"$|(?:per|each|for|to) ")
_END_OF_BRACKET = re.compile(r"(?<=[(0-9])[^()0-9]+(?=\))")
_RUN_ON_UNITS = [
    re.compile(rf"\b((?:cup|tablespoon|teaspoon){plural})(?!cake)(?=[a-z]{{3}})")
    for plural in ("s", "")
]
_FRUIT_PART = re.compile(
    r"(?:[a-z]+ ){0,3}?(juice|zest|rind|peel)(?: and (?:[a-z]+ ){0,2}(juice|zest|rind|peel))?"
    r"(?: \([^()]*\))? (?:of|from) "
)


@cached(1 << 16)
def parse_line(line: str) -> Food:
    """Read one line of an ingredient list. A heading or a piece of equipment gets an empty name."""
    line = line[:_LONGEST_READ]
    if not line[:1].isdigit() and (is_remark(line) or heading_of(line)):
        return _NO_FOOD
    text = plain(line)
    amount, described = _read(text)
    if amount.unit is None and described.name.startswith(("cup", "tablespoon", "teaspoon")):
        amount, described = _with_unit_set_off(text) or (amount, described)
    if "(" in text and _NO_NAME.match(described.name):
        described = _inside_brackets(text) or described
    name = _clarified(described.name, amount)
    broader = kinds(name)
    if not name or "equipment" in broader:
        return _NO_FOOD
    food = Food(
        name=name,
        listed=True,
        quantity=amount.quantity,
        quantity_max=amount.quantity_max,
        unit=amount.unit or (described.piece if amount.quantity else None),
        package=amount.package,
        preparation=described.preparation,
        optional=("optional" in text or "if " in text) and bool(_OPTIONAL.search(text)),
        also=described.also,
        alternatives=described.alternatives,
        kind_of=broader,
    )
    return diets.described(food, line)


@cached(1 << 15)
def canonical(text: str) -> str:
    """The name of the food in a user's or a step's words: "the Aubergines" is "eggplant".

    Words that only describe, such as "the large", come back as they are, in lower case.
    """
    text = plain(text[:_LONGEST_READ])
    name = (
        name_in(text) if text.replace(" ", "").isalpha() and split_amount(text)[1] == text else None
    )
    return (_read(text)[1].name if name is None else name) or text


def _read(text: str) -> tuple[Amount, Description]:
    amount, rest = split_amount(text)
    measure, of, food = rest.partition(" of ")
    if of and _is_loose_measure(measure.split()):
        is_count = text[0].isdigit() or amount.unit  # the "a" of "a touch" counts no sugar
        return amount if is_count else Amount(), describe(food, True)
    if rest != text:
        return _measured(amount, rest)
    if ":" in text:
        return _labelled(*text.split(":", 1))
    if part := _FRUIT_PART.match(text):
        return _fruit_for_its_parts(part, text[part.end() :])
    described = describe(text, False)
    if later := _LATER_AMOUNT.search(text):
        amount, rest = split_amount(text[later.end() :])
        named = describe(text[: later.start()], True)
        if named.name and amount.unit != "inch" and not describe(rest.lstrip(")"), True).name:
            return amount, replace(named, preparation=named.preparation or _preparation_in(rest))
    return Amount(), described


def _is_loose_measure(words: list[str]) -> bool:
    """Whether the words before "of" are like "touch" or "light dusting", and name no food."""
    return (
        0 < len(words) <= _LONGEST_MEASURE
        and singular(words[-1]) in LOOSE_MEASURES
        and not any(is_known_food(singular(word.strip(","))) for word in words[:-1])
    )


def _inside_brackets(text: str) -> Description | None:
    """The food of a line that names none elsewhere: "1 lb (21 to 25 count prawns) 5 per guest"."""
    inside = (describe(words, True) for words in _END_OF_BRACKET.findall(text))
    return next((food for food in inside if is_known_food(food.name)), None)


def _with_unit_set_off(text: str) -> tuple[Amount, Description] | None:
    """Read "2 cupspanko", as a page gives it when the food was a link."""
    readings = (_read(unit.sub(r"\1 ", text, count=1)) for unit in _RUN_ON_UNITS)
    return next((read for read in readings if is_known_food(read[1].name)), None)


def _measured(amount: Amount, rest: str) -> tuple[Amount, Description]:
    described = describe(rest, True)
    if not described.name and amount.unit in ("clove", "rib", "fillet"):  # "4 cloves"
        return replace(amount, unit=None), replace(described, name=amount.unit)
    if amount.unit == "stick" and described.name == "cinnamon":
        return replace(amount, unit=None), replace(described, name="cinnamon stick")
    return amount, described


def _preparation_in(text: str) -> str | None:
    return describe(text.lstrip(") ,"), True).preparation


def _labelled(label: str, text: str) -> tuple[Amount, Description]:
    """Read "Spaghetti: 320 g", where the label is the food, or "Garnish: lime", where it is not."""
    amount, after = _read(text.replace(":", ",").strip())
    before = describe(label, False)
    unmeasured = after.name and amount.quantity is None
    if is_known_food(after.name) or (unmeasured and not is_known_food(before.name)):
        return amount, after
    return amount, replace(before, preparation=before.preparation or after.preparation)


def _fruit_for_its_parts(part: re.Match[str], text: str) -> tuple[Amount, Description]:
    """Read "juice of 2 lemons" as "2 lemons, juiced", since it is lemons that are counted."""
    amount, rest = split_amount(text)
    done = ["juiced" if word == "juice" else "zested" for word in part.groups() if word]
    return amount, replace(describe(rest, True), preparation=" and ".join(done))


def _clarified(name: str, amount: Amount) -> str:
    """Some names mean both a fresh food and a spice; the unit tells which."""
    if name == "pepper" and amount.quantity and amount.unit in (None, "g", "lb"):
        return "bell pepper" if amount.unit is None or amount.quantity >= 50 else name
    if name in ("red bell pepper", "red chili") and amount.unit in ("pinch", "dash"):
        return "red pepper flake"
    if name == "coriander" and amount.unit in ("bunch", "handful", "sprig", "cup", "package"):
        return "cilantro"
    return name
