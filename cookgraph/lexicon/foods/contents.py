"""What an ingredient line holds, read from all of its words and not only from its food's name.

The line is cut into phrases. Foods that it joins by "and" or "with" add up; of foods that it joins
by "or", only what all hold is sure; a food in a remark may be there; a purpose does not count.

>>> contents_of("2 tbsp butter or olive oil, for frying the fish")
((), ('milk',))
"""

import re

from cookgraph.lexicon.caches import by_word, cached
from cookgraph.lexicon.foods.catalogue import key_of_name
from cookgraph.lexicon.foods.compounds import Held, held_by, removed_by, without
from cookgraph.lexicon.foods.descriptors import CUTS, FORMS, SHAPES, is_descriptor
from cookgraph.lexicon.foods.facts import NO_TERMS, facts, pieces
from cookgraph.lexicon.foods.phrases import AND, BESIDE_THE_POINT, OR, Phrase, phrases_of, words_in
from cookgraph.lexicon.foods.spelling import plain
from cookgraph.lexicon.foods.terms import TERMS
from cookgraph.lexicon.stems import word_set

Contents = tuple[tuple[str, ...], tuple[str, ...]]

_LONGEST_READ = 2000  # characters
# The commonest amounts, cut off so that the rest of the line is more often found in the cache.
_AMOUNT = re.compile(
    r"[\d /.¼-¾⅓⅔⅛-]*(?:\([\d /.-]+(?:fluid )?(?:ounce|oz\.?|pound|inch)\) )?"
    r"(?:(?:cup|tablespoon|teaspoon|pound|ounce|[Tt]bsp\.?|tsp\.?|oz\.?|lb\.?|g|ml|quart|pint|pinch"
    r"|(?<=[0-9] )gram|(?<=[0-9])gram|can|jar|package|large|small|medium"
    r"|chopped|sliced|diced|grated|finely|coarsely|thinly|freshly)s? )*"
)
_BRACKET = re.compile(r"\(([^()]*)(?:\)|$)")
_ASKS_FOR_FOOD = re.compile(r"(?:[0-9]|(?:to|for) (?:serv|garnish|finish|greas|dust|top)).*[^:]$")
_TAKEN_OFF = word_set("removed discarded trimmed")
_THE_USUAL = word_set("regular normal ordinary standard real cow cows %")
_SAME_FOOD = CUTS | SHAPES | FORMS
_NOTHING = Held()


def contents_of(line: str, name: str = "") -> Contents:
    """What a line surely contains, and what else it may. `name` helps out with "1 cuppesto"."""
    opening = _AMOUNT.match(line, 0, _LONGEST_READ)
    text = line[opening.end() if opening else 0 : _LONGEST_READ]
    return _after_amount(text) or _after_amount(name) or ((), ())


@cached(1 << 10)
def hints_in(line: str) -> tuple[str, ...] | None:
    """What a line with no name may contain: "To serve yogurt". None if it measures an unknown."""
    text = plain(line[:_LONGEST_READ])
    found = [piece.fact for piece in pieces(words_in(text)) if piece.fact]
    if not _ASKS_FOR_FOOD.match(text) or any("equipment" in fact.kinds for fact in found):
        return ()
    if not found and text[0].isdigit():
        return None
    possible = NO_TERMS.union(*(fact.possible for fact in found if "weak" not in fact.traits))
    return _in_order(Held(possible=possible))[1]


@by_word
def is_recognised(name: str) -> bool:
    """Whether the tables know the noun of a food's name, so that something can be said of it."""
    if key_of_name(name) in facts():
        return True
    found = pieces(words_in(name))
    while len(found) > 1 and not found[-1].fact and found[-1].words[0] in _SAME_FOOD:
        found.pop()  # "cod fillet", "hazelnut powder"
    return bool(found and found[-1].fact and found[-1].fact.is_food)


@by_word
def _after_amount(text: str) -> Contents | None:
    """None if the text names no food."""
    food, comma, remarks = text.partition(", ")
    if comma and _names_nothing(remarks):
        return _after_amount(food)  # "onions, finely chopped"
    if comma and food.isalpha() and is_descriptor(food):
        text = f"{food} {remarks}"  # "crisp, cold cabbage" holds no crisps
    text = plain(text)
    label, colon, labelled = text.partition(": ")
    if colon and "(" not in label and not _names_nothing(labelled):  # "Sauce: 1 cup ketchup"
        named = held_by(pieces(words_in(label)), is_main=False)
        text = f"{label} and {labelled}" if named and named.sure else labelled
    if not comma and "(" not in text and len(found := phrases_of(text)) == 1:
        held = held_by(found[0][1], is_main=True)
        return held and _in_order(held)
    asides = _BRACKET.findall(text)
    reading = _Reading()
    for number, part in enumerate((_BRACKET.sub(" ", text), *asides)):
        phrases = [phrase for clause in part.split(", ") for phrase in phrases_of(clause)]
        reading.in_remark = False
        for joint, phrase in phrases:
            reading.add(joint, phrase, in_brackets=number > 0, is_last=phrase is phrases[-1][1])
    return _in_order(reading.held()) if reading.choices else None


@by_word
def _names_nothing(text: str) -> bool:
    words = words_in(plain(text))
    is_a_condition = "if" in words or not _THE_USUAL.isdisjoint(words)
    return not is_a_condition and not any(piece.fact for piece in pieces(words))


@cached(1 << 10)
def _in_order(held: Held) -> Contents:
    sure = tuple(term for term in TERMS if term in held.sure)
    return sure, tuple(term for term in TERMS if term in held.possible and term not in sure)


class _Reading:
    """The choices that a line offers, and what its remarks add, phrase by phrase."""

    def __init__(self) -> None:
        self.choices: list[Held] = []
        self.remarked = _NOTHING
        self.last: Phrase = []  # the last choice, or the describing words before the first
        self.in_remark = False
        self.left_the_list = False  # a remark without a food has come: "kale, stems and ribs cut"

    def held(self) -> Held:
        held = self.choices[0] if self.choices else _NOTHING
        for choice in self.choices[1:]:
            held = held.or_else(choice)
        return held.plus(self.remarked.perhaps())

    def add(self, joint: str, phrase: Phrase, *, in_brackets: bool, is_last: bool) -> None:
        if not self.choices:
            self._add_first(joint, phrase)
        elif joint in BESIDE_THE_POINT or _tells_what_is_taken_off(joint, phrase):
            self.in_remark = True
        elif joint in OR and not self.in_remark:
            self._add_choice(phrase)
        elif joint in AND and not (self.in_remark or self.left_the_list or in_brackets):
            self.choices[-1] = self.choices[-1].plus(held_by(phrase, is_main=True) or _NOTHING)
        else:
            self._add_remark(phrase, is_all=is_last and not joint and not self.in_remark)
            self.in_remark = bool(joint)

    def _add_first(self, joint: str, phrase: Phrase) -> None:
        """Words before the first food describe it, or are a choice: "whole or oat milk"."""
        earlier = self.last
        self.last = phrase if joint in OR else [*earlier, *phrase]
        held = held_by(self.last, is_main=True)
        if held is None:
            return
        if earlier and joint in OR:
            other = _with_borrowed_noun(earlier, phrase) or _as_described(earlier, phrase)
            self.choices.append(other)
        self.choices.append(held)

    def _add_choice(self, phrase: Phrase) -> None:
        held = held_by(phrase, is_main=True)
        if held is None:
            if removed := removed_by(phrase):  # "milk, or dairy-free"
                self.choices.append(without(self.choices[-1], removed))
            elif not _THE_USUAL.isdisjoint(_words(phrase)) and _is_imitation(self.last):
                self.choices.append(_bare_noun(self.last))  # "oat milk, or regular"
            return
        if shared := _with_borrowed_noun(self.last, phrase):
            self.choices[-1] = Held(shared.sure, shared.possible | self.choices[-1].possible)
        self.choices.append(held)
        self.last = phrase

    def _add_remark(self, phrase: Phrase, *, is_all: bool) -> None:
        """Only a remark that says nothing else makes the food free of something."""
        held, removed = held_by(phrase, is_main=False), removed_by(phrase)
        if held is None:
            self.left_the_list = True
        else:
            self.remarked = self.remarked.plus(held)
        if removed and is_all and len(phrase) == 1:  # "soy sauce (gluten-free)"
            self.choices[-1] = without(self.choices[-1], removed)
        elif removed:  # "butter (vegan if needed)"
            self.choices.append(without(self.choices[-1], removed))


def _tells_what_is_taken_off(joint: str, phrase: Phrase) -> bool:
    """As in "bones removed", but not in "or chicken breasts trimmed"."""
    return joint not in OR and len(phrase) < 3 and phrase[-1].words[0] in _TAKEN_OFF


def _is_imitation(phrase: Phrase) -> bool:
    words = _words(phrase)
    return bool(removed_by(pieces(words[:-1]))) or (words[-1] == "milk" and "coconut" not in words)


def _words(phrase: Phrase) -> list[str]:
    return [word for piece in phrase for word in piece.words]


def _with_borrowed_noun(first: Phrase, second: Phrase) -> Held | None:
    """The first choice with the ending of the second, if that is a name: "beef | or fish stock"."""
    own, other = _words(first), _words(second)
    for start in range(1, len(other)):
        whole = pieces(own + other[start:])
        if len(whole[-1].words) > len(other) - start:
            return held_by(whole, is_main=True)
    return None


def _as_described(describing: Phrase, second: Phrase) -> Held:
    """The food of the second choice, with the first one's words: "smooth | or crunchy tahini"."""
    if second[0].fact and not _THE_USUAL.isdisjoint(_words(describing)):
        return _bare_noun(second)
    food = [piece for piece in second if piece.fact and piece.fact.is_food]
    return held_by([*describing, *food], is_main=True) or _NOTHING


def _bare_noun(phrase: Phrase) -> Held:
    return held_by(pieces(_words(phrase)[-1:]), is_main=True) or _NOTHING
