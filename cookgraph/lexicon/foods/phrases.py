"""A clause cut into phrases, each with the word that joins it to the one before."""

import re

from cookgraph.lexicon.caches import by_word, cached
from cookgraph.lexicon.foods.facts import Piece, pieces
from cookgraph.lexicon.foods.spelling import standard
from cookgraph.lexicon.stems import word_set

Phrase = list[Piece]

AND = word_set("and with plus + in")
OR = word_set("or / alternatively")
# These open a purpose, a shape or a denial, which adds nothing to the food.
BESIDE_THE_POINT = word_set("for to into until not without no")
_PAUSES = frozenset({",", ";", ":", ".", " - ", "(", ")"})
_JOINTS = _PAUSES | AND | OR | BESIDE_THE_POINT | word_set("such like preferably from if")
# A weight is one token, or "200 grams flour" would be read as gram flour.
_TOKEN = re.compile(
    r"[a-z]+(?:'[a-z]+)?|[0-9][0-9./]*(?:[ -]?grams?\b)?|[(),;:/&+%]|\.(?= [a-z])| - "
)


def words_in(text: str) -> list[str]:
    """The `standard` words and the separators of a `plain` text."""
    return list(map(_spelled, _TOKEN.findall(text)))


@by_word
def _spelled(token: str) -> str:
    return standard(token).replace("'", "") if token[0].isalpha() or token == "&" else token


@cached(1 << 12)
def phrases_of(clause: str) -> list[tuple[str, Phrase]]:
    """The phrases of a `plain` clause. The first one's joint may be empty.

    Of two joints in a row, "or" and a purpose prevail: "or if need be".
    """
    phrases, joint = [], ""
    phrase: Phrase = []
    for piece in pieces(words_in(clause)):
        word = piece.words[0]
        if piece.fact or word not in _JOINTS:
            phrase.append(piece)
            continue
        if phrase:
            phrases.append((joint, phrase))
        if phrase or word in _PAUSES or not (joint in OR or joint in BESIDE_THE_POINT):
            joint = word
        phrase = []
    return [*phrases, (joint, phrase)] if phrase else phrases
