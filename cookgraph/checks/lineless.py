"""The foods in the steps that need no line of their own."""

from itertools import pairwise

from cookgraph.checks.evidence import Evidence, Mention, kinds_of, words_of
from cookgraph.checks.stepless import AT_HAND, SEASONING
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.foods import kinds
from cookgraph.lexicon.phrases import says

_FOR_THE_PAN = frozenset({"butter", "fat", "flour"})
_WEIGHTS = frozenset({"bean", "rice"})
_LININGS = nouns_with("cover") | {"weight"}
_FOR_MEAT = frozenset({"brine", "glaze", "marinade", "rub", "sauce"})
_NEAR = 30  # characters after a phrase that may still be about it


def needs_no_line(evidence: Evidence, mention: Mention, name: str) -> bool:
    """Whether a food is in every kitchen, is never eaten, or is only offered."""
    own, sentence = {name, *kinds(name)}, evidence.sentence(mention.action)
    words = set(words_of(sentence))
    if own & SEASONING and not mention.span.unit:
        in_a_mix = len(mention.argument.spans) > 1
        lists_some = any(kinds_of(f) & SEASONING for f in evidence.graph.foods if f.listed)
        is_to_taste = bool(words & {"taste", "season", "boil"})
        return not in_a_mix or is_to_taste or (words >= SEASONING and not lists_some)
    return (
        (bool(own & AT_HAND) and "soda" not in name)
        or (bool(own & _FOR_THE_PAN) and says("for-the-pan", sentence) and not mention.span.unit)
        or bool(own & _WEIGHTS and words & _LININGS and "dried" in words)
        or ("meat" in own and _is_for_meat(evidence.graph.title or ""))
        or _is_offered(evidence, mention)
        or _is_a_choice(evidence, mention)
    )


def _is_for_meat(title: str) -> bool:
    """Whether the dish is a marinade or the like, and no meat "with" or "in" one."""
    words = words_of(title)
    return not _FOR_MEAT.isdisjoint(words[-1:]) and {"with", "in"}.isdisjoint(words)


def _is_offered(evidence: Evidence, mention: Mention) -> bool:
    """Whether it is optional, a serving suggestion, or in a footnote or a variation."""
    action, step = mention.action, evidence.graph.steps[mention.action.step]
    after = step[mention.span.end :][:_NEAR].partition(".")[0]
    return (
        says("afterthought", mention.text + after)
        or words_of(evidence.sentence(action))[:1] in (("if",), ("serve",))
        or (action.verb in ("serve", "drink") and not mention.span.unit)
        or "you like" in step[mention.span.end :].partition(".")[0]
        or step.lstrip().startswith("*")
        or says("aside", evidence.sentence(action))
    )


def _is_a_choice(evidence: Evidence, mention: Mention) -> bool:
    """Whether it is among the choices of "butter, lard or margarine", one of which is listed."""
    step, spans = evidence.graph.steps[mention.action.step], mention.argument.spans
    place = spans.index(mention.span)
    for last, (first, second) in enumerate(pairwise(spans), 1):
        reach = 2 if last == len(spans) - 1 == 2 else 1  # a whole list of three is a choice
        if last - reach <= place <= last and "or" in words_of(step[first.end : second.start]):
            choices = spans[last - reach : last + 1]
            return any(evidence.is_listed(span) or span.origin is not None for span in choices)
    return False
