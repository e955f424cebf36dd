"""Which words are imperatives, learned from the places where English leaves no doubt.

A word that opens a sentence with no finite verb is a verb; a word after "the" or "with" is not.
Those places label the corpus for free. What is counted there is the word and what follows it,
never what precedes it, so the same evidence holds in doubtful places ("flour and butter a tin"):

    odds(verb) = odds(verb | slot) * P(word, next | verb) / P(word, next | not a verb)

The slot is the kind of place, such as "after a comma, inside an until-clause, and in the
ingredient list". Its odds are unknown, and are estimated by EM.
"""

import math
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass, replace
from typing import Self

from cookgraph.extractor.arrays import Arrays, pack_tables, unpack_tables
from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.stages.text.tokens import Tokens, tokenize
from cookgraph.extractor.stages.text.words import OPEN, Kind, first_clause_is_finite, kind_of
from cookgraph.lexicon import NOUNS, VERBS, nouns_with, usual_verb
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import lemma, word_set
from cookgraph.records.recipe import Recipe

_VERBS = VERBS.traits
_PLACES = nouns_with("place")
_SLOT_ROUNDS = 4
_MOST_FOR_SLOTS = 10_000  # recipes; there are only some hundred slots
_BACK_OFF = 4.0  # sightings at which a word's own contexts weigh as much as everyone's
_LEAST_SIGHTINGS = 3
_UNSEEN_ODDS = -4.0  # a new word is taken for a verb only where a sentence opens
_OPENING_ODDS = 3.0
_LEAST_DOUBT = 5  # openings after which a word that never acts as a verb does is none: "Available"

_LONGEST_PLACE = 8  # tokens from "in" to "pan"

_OPENING = "opening"
_NOUN_AFTER = frozenset({"determiner", "number", "preposition", "auxiliary"})
_NEVER_AFTER = _NOUN_AFTER | {"negation", "subordinator"}
_BEFORE_ADJECTIVE = frozenset({"determiner", "number", "preposition"})  # "the preheated grill"
_SUBORDINATING = frozenset({"subordinator", "auxiliary", "negation"})
_BETWEEN_VERBS = frozenset({"adverb", "comma", "conjunction", "particle"})
_WISHING = word_set("do end get know like need prefer see want wish")
_FACING = frozenset({"up", "down", "in", "out", "facing"})
_SEQUENCERS = frozenset({"then", "meanwhile", "now", "finally"})

Sightings = Counter[tuple[str, str, bool]]  # by word, next word, and whether it is a verb


@dataclass(frozen=True)
class VerbTagger:
    """Log-odds of a verb: `evidence` by word and what follows it, `slots` by what precedes it."""

    evidence: dict[str, float]
    slots: dict[str, float]

    def find(self, tokens: Tokens, listed: Set[str]) -> list[int]:
        """The positions of the imperatives in a step, given the words of the ingredient list."""
        return [i for i, _, odds in self._judge(tokens.words, listed) if odds > 0]

    def knows(self, word: str) -> bool:
        """Whether the corpus uses this word as a verb or, if it is silent, the lexicon does."""
        evidence = self.evidence
        return word in evidence or (word in _VERBS and f"{word} <noun>" not in evidence)

    def likeliness(self, word: str, following: str) -> float:
        """The log-likelihood ratio of a verb, from the most specific context that was seen."""
        evidence, word = self.evidence, _as_verb(word)
        found = evidence.get(f"{word} {following}")
        if found is None:
            shape = f"<{_shape(following)}>"
            found = evidence.get(f"{word} {shape}")
            if found is None:
                unseen = 0.0 if self.knows(word) else _UNSEEN_ODDS
                return evidence.get(word, unseen) + evidence.get(shape, 0.0)
        return found

    def _judge(self, words: list[str], listed: Set[str]) -> list[tuple[int, str, float]]:
        """The slot and log-odds of each word that could be a verb."""
        kinds = list(map(kind_of, words))
        judged = []
        # Since the last stop there was no verb, a verb alone, a verb with more, or an "until".
        state = "verbless"
        for i, kind in enumerate(kinds):
            if kind == "plain":
                word, odds = words[i], -1.0
                is_object = state == "bare" and kinds[i - 1] == "plain"  # "place dip on a plate"
                slot = None if is_object or kinds[i - 1] in _NEVER_AFTER else _slot(words, kinds, i)
                if slot == _OPENING:
                    odds = self._opening_odds(words, kinds, i, listed)
                    judged.append((i, slot, odds))
                elif slot and (
                    word in self.evidence or (word in _VERBS and self.knows(_as_verb(word)))
                ):
                    slot = f"{slot} {state} {'listed' if word in listed else 'unlisted'}"
                    odds = self.slots.get(slot, 0.0) + self.likeliness(word, words[i + 1])
                    judged.append((i, slot, odds))
                state = "bare" if odds > 0 else "main" if state == "bare" else state
            elif kind == "stop":
                state = "verbless"
            elif kind in _SUBORDINATING:
                state = "preamble" if state in ("verbless", "preamble") else "subordinate"
            elif state == "bare" and kind not in _BETWEEN_VERBS:
                state = "main"
        return judged

    def _opening_odds(self, words: list[str], kinds: list[Kind], i: int, listed: Set[str]) -> float:
        word, following = words[i : i + 2]
        if following != ":":  # "Marinade:" is a heading
            word = usual_verb(word)
        odds = _OPENING_ODDS + self.likeliness(word, following)
        if first_clause_is_finite(kinds, i):
            return odds - 2 * _OPENING_ODDS
        if word not in self.evidence and kinds[i + 1] in OPEN and not self.knows(word):
            takes_food = following in listed and word not in listed
            return odds + _OPENING_ODDS * (takes_food or f"{word} <noun>" not in self.evidence)
        return odds

    def to_arrays(self) -> Arrays:
        """The stored form."""
        return pack_tables(vars(self))

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """The inverse of `to_arrays`."""
        return cls(**unpack_tables(arrays))


@by_word
def _as_verb(word: str) -> str:
    """A verb is judged by its usual synonym, unless it is also a noun, as "marinade" is."""
    return word if word in NOUNS.traits else usual_verb(word)


def _shape(word: str) -> str:
    """What matters about the next token: function words as they are, others by class."""
    kind = kind_of(word)
    return word if kind in ("preposition", "subordinator") else kind


def _slot(words: list[str], kinds: list[Kind], i: int) -> str | None:
    """The kind of place before word `i`, adverbs aside; None where no imperative can stand."""
    left = i - 1  # at -1 this finds the step's closing full stop
    while kinds[left] == "adverb":
        if words[left] in _SEQUENCERS:
            return _OPENING
        left -= 1
    kind = kinds[left]
    if kind == "stop":
        return _OPENING
    if kind in _NEVER_AFTER or (kind == "participle" and kinds[left - 1] in _BEFORE_ADJECTIVE):
        return None
    if words[i + 1] in ("side", "sides") and words[i + 2] in _FACING:  # "cut side up"
        return None
    if kind == "subject":  # "then you add the milk"
        opens = kinds[left - 1] in ("stop", "adverb")
        return _OPENING if opens and words[left] == "you" and words[i] not in _WISHING else None
    if kind == "conjunction":
        return f", {words[left]}" if words[left - 1] == "," else words[left]
    if words[left] in _PLACES:  # "and in a bowl toss with oil", but not "the pot roast"
        return "place" if "preposition" in kinds[max(left - _LONGEST_PLACE, 0) : left] else kind
    return words[left] if kind in ("comma", "bracket") else kind


def listed_words(recipe: Recipe) -> frozenset[str]:
    """The words of a recipe's ingredient list."""
    return frozenset(" ".join(recipe.ingredients).lower().replace(",", " ").split())


def learn_verb_tagger(corpus: Corpus) -> VerbTagger:
    """Count the sure places, then fit the slots by EM."""
    tagger = VerbTagger(_evidence(*corpus.sum(_count_sure_places, None)), {})
    sample = corpus.head(_MOST_FOR_SLOTS)
    for _ in range(_SLOT_ROUNDS):
        counts = sample.sum(_count_slots, tagger)
        slots = {
            slot: math.log((counts[slot, True] + 1) / (counts[slot, False] + 1))
            for slot, _ in sorted(counts)
        }
        tagger = replace(tagger, slots=slots)
    return tagger


def _count_sure_places(recipes: list[Recipe], _: None) -> tuple[Sightings, Counter[str]]:
    """The sightings, and how often each word does what only verbs do: inflect, or take "the"."""
    counts: Sightings = Counter()
    verbal: Counter[str] = Counter()
    for step in (step for recipe in recipes for step in recipe.steps):
        words = tokenize(step).words
        kinds = list(map(kind_of, words))
        in_noun_phrase = False
        for i, kind in enumerate(kinds):
            if kind == "plain" and words[i + 1] != ":":
                if in_noun_phrase:
                    counts[words[i], words[i + 1], False] += 1
                elif _slot(words, kinds, i) == _OPENING:
                    counts[words[i], words[i + 1], not first_clause_is_finite(kinds, i)] += 1
                    verbal[words[i]] += words[i + 1] in ("the", "it", "them")
                elif _is_second_verb(words, kinds, i):
                    counts[words[i], words[i + 1], True] += 1
            elif kind == "gerund" or kind == "participle":
                verbal[lemma(words[i])] += 1
            if kind not in OPEN:
                in_noun_phrase = (kind in _NOUN_AFTER and words[i] != "to") or words[i] == "until"
    return counts, verbal


def _is_second_verb(words: list[str], kinds: list[Kind], i: int) -> bool:
    """Whether word `i` is like the "flour" of "Grease and flour a tin"."""
    if words[i - 1] != "and" or kinds[i - 2] != "plain" or kinds[i - 3] != "stop":
        return False
    return words[i + 1] in ("a", "the") or kinds[i + 1] == "number"


def _evidence(counts: Sightings, verbal: Counter[str]) -> dict[str, float]:
    """Likelihood ratios for each word, backed off from the next word to its shape to nothing."""
    seen: dict[str, list[int]] = {}
    for (word, following, is_verb), count in sorted(counts.items()):
        shape = f"<{_shape(following)}>"
        for key in ("", shape, word, f"{word} {shape}", f"{word} {following}"):
            seen.setdefault(key, [0, 0])[is_verb] += count
    nouns, verbs = seen.get("", (0, 0))
    base = math.log((verbs + 1) / (nouns + 1))

    def ratio(key: str, prior: float, weight: float) -> float:
        nouns, verbs = seen[key]
        share = 1 / (1 + math.exp(-prior - base))
        return math.log((verbs + weight * share) / (nouns + weight * (1 - share))) - base

    evidence = {key: ratio(key, 0, _BACK_OFF) for key in seen if key.startswith("<")}
    for word, following, _ in sorted(counts):
        if not seen[word][True] or seen[word][True] >= _LEAST_DOUBT * (1 + 10 * verbal[word]):
            if sum(seen[word]) >= _LEAST_SIGHTINGS:
                evidence[f"{word} <noun>"] = _UNSEEN_ODDS
            continue
        shape = f"<{_shape(following)}>"
        evidence[word] = odds = ratio(word, 0, 1)
        odds += evidence[shape]
        for key in (f"{word} {shape}", f"{word} {following}"):
            if sum(seen[key]) >= _LEAST_SIGHTINGS:
                evidence[key] = odds = ratio(key, odds, _BACK_OFF)
    return evidence


def _count_slots(recipes: list[Recipe], tagger: VerbTagger) -> Counter[tuple[str, bool]]:
    counts: Counter[tuple[str, bool]] = Counter()
    for recipe in recipes:
        listed = listed_words(recipe)
        for step in recipe.steps:
            judged = tagger._judge(tokenize(step).words, listed)
            counts.update((slot, odds > 0) for _, slot, odds in judged)
    return counts
