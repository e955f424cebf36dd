"""From tagged imperatives to the verbs of actions.

"Let it cool" is one cooling and "continue stirring" one stirring; "make sure" is nothing done, and
"stirring often" is an action although it is no imperative.
"""

from collections.abc import Sequence, Set

import msgspec

from cookgraph.extractor.stages.segmentation.sentences import Sentence
from cookgraph.extractor.stages.segmentation.verb_tagger import VerbTagger
from cookgraph.extractor.stages.text.tags import pattern
from cookgraph.extractor.stages.text.words import ADVICE, ASPECT, MANNER_VERBS, WAITING, kind_of
from cookgraph.lexicon import VERBS, verbs_with
from cookgraph.lexicon.foods.descriptors import COMPOUNDS
from cookgraph.lexicon.stems import lemma

_CARE = frozenset({"sure", "certain", "care"})
_GERUND_AFTER = frozenset({",", "by", "while", "whilst", "before", "after", "and", "then"})
# A verb is a predicate by itself unless it is one of the first, or one of the second follows it.
_OPENS_PREDICATE = WAITING | ASPECT | ADVICE | {"use", "set", "put", "go", "gone", "went"}
_CLOSES_PREDICATE = _CARE | {"fry", "cook"}
# Foods do these by themselves, so no sentence opens with them and the tagger cannot learn them.
_INTRANSITIVE = verbs_with("intransitive")
_GERUND = pattern("{gerund}")
_LONGEST_OBJECT = 7  # tokens between "let" and its verb


class Predicate(msgspec.Struct, order=True, gc=False):
    """A verb: its tokens run from `first` to `last`, and `extra` is a part that stands apart."""

    first: int
    last: int
    verb: str
    gerund: bool = False
    extra: int = -1
    has_subject: bool = False  # the food stands before it: "the onions go in", "salt is added"


def predicates(
    sentence: Sentence, tagger: VerbTagger, listed: Set[str], *, given: bool, gerunds: bool
) -> list[Predicate]:
    """The verbs of a sentence's actions, in order. Each `given` verb is one, whatever it says."""
    found: list[Predicate] = []
    words = sentence.words
    for i in sentence.verbs:
        if not given and found and (i <= found[-1].last or i == found[-1].extra):
            continue
        if (
            kind_of(words[i]) == "plain"
            and words[i] not in _OPENS_PREDICATE
            and _CLOSES_PREDICATE.isdisjoint(words[i + 1 : i + 2])
        ):
            found.append(Predicate(i, i, words[i]))
        elif predicate := (_given if given else _predicate)(sentence, i, tagger):
            found.append(predicate)
    if gerunds and found and _GERUND.search(sentence.tags):
        found += _gerunds(sentence, found, tagger, listed)
        found.sort()
    return found


def _given(sentence: Sentence, i: int, tagger: VerbTagger) -> Predicate:
    kind, verb = kind_of(sentence.words[i]), lemma(sentence.words[i])
    if verb == "go" or kind in ("plural", "participle"):
        return Predicate(i, i, "put" if verb == "go" else verb, has_subject=True)
    predicate = _predicate(sentence, i, tagger) if kind == "plain" else None
    if not predicate or predicate.first != i:
        return Predicate(i, i, verb, gerund=kind == "gerund")
    for other in sentence.verbs:  # no word is part of two given verbs
        if i < other <= predicate.last or other == predicate.extra:
            return Predicate(i, i, predicate.verb)
    return predicate


def is_compound(words: Sequence[str], i: int) -> bool:
    """Whether two words are a verb that the lexicon has with a hyphen: "air fry", "slow cook"."""
    return (
        i + 1 < len(words)
        and words[i + 1] in _CLOSES_PREDICATE
        and f"{words[i]}-{words[i + 1]}" in VERBS.traits
    )


def is_infinitive(sentence: Sentence, i: int, tagger: VerbTagger) -> bool:
    """Whether token `i`, after "to" or "let", is a verb: "to coat", but not "to pan"."""
    words = sentence.words
    if i >= len(words) or kind_of(words[i]) != "plain":
        return False
    following = words[i + 1] if i + 1 < len(words) else "."
    return words[i] in _INTRANSITIVE or tagger.likeliness(words[i], following) > 0


def _predicate(sentence: Sentence, i: int, tagger: VerbTagger) -> Predicate | None:
    words = sentence.words
    word, following = words[i], words[i + 1] if i + 1 < len(words) else ""
    if word in WAITING:
        verb = _complement(sentence, i, tagger, bare=word == "let")
        if verb is None:
            return Predicate(i, i, word)
        if verb == i + 1 or (verb == i + 2 and following == "to"):
            return Predicate(i, verb, words[verb])
        return Predicate(i, i, words[verb], extra=verb)
    if word in ASPECT and following:
        if kind_of(words[i + 1]) == "gerund" and tagger.knows(lemma(following)):
            return Predicate(i, i + 1, lemma(following))
        if following == "to" and is_infinitive(sentence, i + 2, tagger):
            return Predicate(i, i + 2, words[i + 2])
        if following == "by" and _GERUND.match(sentence.tags, i + 2):
            return Predicate(i, i + 2, lemma(words[i + 2]))
    if word in ADVICE or word == "use" or following in _CARE:
        verb = _complement(sentence, i, tagger, bare=False)
        if verb is not None and "not" not in words[i:verb]:
            return Predicate(verb, verb, words[verb])
        return Predicate(i, i, word) if word == "use" else None
    if is_compound(words, i):
        return Predicate(i, i + 1, f"{word}-{following}")
    if word in ("set", "put") and "aside" in words[i + 1 : i + 5]:
        return Predicate(i, i + (following == "aside"), "set aside")
    return Predicate(i, i, word)


def _complement(sentence: Sentence, i: int, tagger: VerbTagger, *, bare: bool) -> int | None:
    """The position of the verb in "let the dough rise" or, unless `bare`, "allow it to rise"."""
    words = sentence.words
    for j in range(i + 1, min(i + 2 + _LONGEST_OBJECT, len(words))):
        if kind_of(words[j]) in ("stop", "subordinator") or words[j] == "then":
            break
        before = j - 1 - (kind_of(words[j - 1]) == "adverb")
        if (
            bare
            and kind_of(words[before]) == "determiner"
            and words[before] not in ("this", "that")
        ):
            continue
        if (bare or words[before] == "to") and is_infinitive(sentence, j, tagger):
            is_a_food = bare and words[j] not in _INTRANSITIVE  # "let roast rest"
            return j + (is_a_food and not _INTRANSITIVE.isdisjoint(words[j + 1 : j + 2]))
        if j in sentence.verbs:
            break
    return None


def _gerunds(
    sentence: Sentence, found: list[Predicate], tagger: VerbTagger, listed: Set[str]
) -> list[Predicate]:
    """The gerunds that are actions: "stirring often" and "before slicing", not "baking powder"."""
    words = sentence.words
    gerunds: list[Predicate] = []
    for gerund in _GERUND.finditer(sentence.tags):
        i = gerund.start()
        left = i - 1 - (i > 0 and kind_of(words[i - 1]) == "adverb" and words[i - 1] != "then")
        before = words[left] if left >= 0 else ","
        if before not in _GERUND_AFTER or words[i] in listed:
            continue
        verb = lemma(words[i])
        if verb in MANNER_VERBS or not tagger.knows(verb):
            continue
        leading = i < found[0].first and before in ("before", "after", "while", "whilst")
        # "Before adding the eggs" is an action; "before serving" only tells when.
        if leading and (before.startswith("whil") or kind_of(words[i + 1]) != "determiner"):
            continue
        if before == "and" and not (gerunds and gerunds[-1].first > _last_before(found, i)):
            continue
        if " ".join(words[i : i + 2]) not in COMPOUNDS:
            gerunds.append(Predicate(i, i, verb, gerund=True))
    return [new for new in gerunds if all(p.last != new.first for p in found)]


def _last_before(found: list[Predicate], i: int) -> int:
    return max((predicate.first for predicate in found if predicate.first < i), default=-1)
