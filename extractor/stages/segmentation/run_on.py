"""Full stops for text that has none: "heat the oil in a pan add the onion fry until soft"."""

from collections.abc import Set

from cookgraph.extractor.stages.segmentation.verb_tagger import VerbTagger
from cookgraph.extractor.stages.text.tokens import Tokens
from cookgraph.extractor.stages.text.words import OPEN, WAITING, Kind, kind_of
from cookgraph.lexicon import nouns_with

_PLACES = nouns_with("place")
# The log-likelihood ratio of a verb that is needed, without and with the word in the ingredients.
_NEEDED = (0.0, 3.0)
_CAN_END = OPEN | {"particle", "pronoun", "bracket", "number"}
_ENDINGS = frozenset({"preposition", "subordinator", "particle"})
_LONGEST_PLACE = 7  # tokens in "in a large heavy frying pan"
_LONGEST_OBJECT = 4  # tokens in "let the dough rise"


def restore_stops(text: str, tokens: Tokens, tagger: VerbTagger, listed: Set[str]) -> Tokens:
    """The tokens with a stop before each new sentence, if the text has no capitals to tell."""
    words, starts, ends = tokens
    if starts[-1] < ends[-1] or not (text.islower() or text.isupper()) or words.count(".") > 1:
        return tokens
    kinds = list(map(kind_of, words))
    stops = []
    latest = 0  # the verb before
    for i in range(1, len(words) - 1):
        if (
            kinds[i] == "plain"
            and tagger.likeliness(*words[i : i + 2]) > _NEEDED[words[i] in listed]
        ):
            governed = i - latest <= _LONGEST_OBJECT and words[latest] in WAITING
            start = None if governed else _sentence_start(words, kinds, latest, i)
            if start:
                stops.append(start)
            if start or kinds[i - 1] not in ("determiner", "preposition"):
                latest = i
    for i in reversed(stops):
        words.insert(i, ".")
        starts.insert(i, ends[i - 1])
        ends.insert(i, ends[i - 1])
    return tokens


def _sentence_start(words: list[str], kinds: list[Kind], latest: int, verb: int) -> int | None:
    """Where the sentence of a verb starts, or None if the words before it lead up to it."""
    start = verb
    while kinds[start - 1] == "adverb":
        start -= 1
    left = start - 1 - (kinds[start - 1] == "comma")
    if words[left] in _PLACES:
        # "In a bowl" opens a sentence, unless the verb before has no other phrase to it.
        for i in range(left - 1, max(left - _LONGEST_PLACE, latest), -1):
            if words[i] == "in" and words[i + 1] in ("a", "another"):
                ended = not _ENDINGS.isdisjoint(kinds[latest:i]) or kinds[left + 1] == "comma"
                if ended and kinds[i - 1] in _CAN_END | {"adverb"}:
                    return i
    described = kinds[start - 1] == "participle" and kinds[start - 2] in (
        "determiner",
        "preposition",
    )
    if kinds[start - 1] not in _CAN_END or described or (start == latest + 1 == verb):
        return None
    trailing = words[start] in ("well", "thoroughly", "occasionally", "constantly", "overnight")
    return start + trailing
