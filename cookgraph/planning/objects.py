"""Where a sentence has room for the food that it leaves out: "Drain" and "Drain the rice"."""

import re
from collections.abc import Sequence

from cookgraph.extractor.stages.text.words import kind_of
from cookgraph.lexicon import VERBS, noun_traits, verb_traits, verbs_with
from cookgraph.planning.food_words import food_spans
from cookgraph.planning.naming import Names
from cookgraph.planning.settings import says_where
from cookgraph.records.graph import Action, Span

_ADDING = verbs_with("+in", "adds")
_WITHOUT_FOOD = verbs_with("preheats", "announces") - {"heat", "turn", "set"} | {"wait", "come"}
_PARTICLES = ("in", "off", "on", "out", "up", "and", "or", "through")
_LETTING = re.compile(r"\b(?:let|leave|allow)\b", re.I)
_PRONOUN = re.compile(r" (?:it|them)\b(?!['’])")
NEXT_WORD = re.compile(r"\s*([\w'’]+|\S|$)")
_NO_OBJECT = ("stop", "comma", "bracket", "conjunction", "preposition", "particle", "adverb")
_HAS_AN_OBJECT = re.compile(
    r"repeat|continue|start|(?:set|turn) to|(?:turn|switch) o(?:ff|n)\b"
    r"|\w+ (?:(?:around|about) half|as m)"
    r"|(?:add|(?:whisk|stir|mix|beat|fold) in) (?:up|a\b|\d)"
    r"|(?:drizzle|sprinkle) on the (?:last|rest|remaining)",
    re.I,
)
_A_SUBJECT = re.compile(r"(?:The|They|It|This|These)\b[^,]*")  # "The noodles cook at once"
_A_NOUN = re.compile(r"\ban? (?:\w+ )?$")  # "give it a quick stir"


def is_pronoun(step: str, span: Span) -> bool:
    """Whether a span is "it" or "them"."""
    return span.start is not None and kind_of(step[span.start : span.end].lower()) == "pronoun"


def object_gap(step: str, action: Action, end: int) -> tuple[int, int] | None:
    """Where the object of a verb would stand, if it has none or only "it"."""
    letting = _LETTING.search(step, action.clause_start, action.end)
    verb_start, verb_end = letting.span() if letting else (action.start, action.end)
    verb_end = verb_start + len(step[verb_start:verb_end].partition(" ")[0])
    if "heats" in verb_traits(action.verb) and step.startswith(" and stir ", verb_end, end):
        verb_end += len(" and stir")  # "cook and stir" shares its object
    if pronoun := _PRONOUN.match(step, verb_end, end):
        return pronoun.span()
    spans = (span for a in action.arguments if a.role == "dobj" for span in a.spans)
    if any(span.start is not None and action.clause_start <= span.start < end for span in spans):
        return None
    following = NEXT_WORD.match(step, verb_end, end)
    word = following[1].lower() if following else ""
    if letting:
        is_free = word == "to" or bool(verb_traits(word))
    else:
        is_free = not word or word[0].isdigit() or kind_of(word) in (*_NO_OBJECT, "subordinator")
        is_free = is_free or "manner" in noun_traits(word)  # "serve hot"
    is_taken = (
        _HAS_AN_OBJECT.match(step, verb_start, end)
        or _A_NOUN.search(step, 0, verb_start)
        or _A_SUBJECT.fullmatch(step, action.clause_start, verb_start)
    )
    is_plain = letting or step[verb_start:verb_end].lower().startswith(action.verb[:-1])
    is_safe = is_plain and _takes_food(action, word)
    return (verb_end, verb_end) if is_free and is_safe and not is_taken else None


def _takes_food(action: Action, following: str) -> bool:
    """Whether a verb surely lacks its object. In "tip in the rice", "in" may be part of it."""
    traits = verb_traits(action.verb)
    if action.verb not in VERBS.traits or action.verb in _WITHOUT_FOOD:
        return False
    things = [(a.type, s) for a in action.arguments for s in a.spans if s.start is not None]
    names_another = any(kind == "other" or span.foods for kind, span in things)
    is_a_particle = following in _PARTICLES and (names_another or f"+{following}" in traits)
    return not is_a_particle or not traits.isdisjoint(("heats", "cools", "unattended"))


def pronoun_gap(step: str, actions: Sequence[Action], end: int) -> tuple[int, int] | None:
    """Where "it" or "them" stands as the object of a later verb: "peel and chop them"."""
    found = (_PRONOUN.match(step, action.end, end) for action in actions)
    return next((pronoun.span() for pronoun in found if pronoun), None)


def joint_for(names: Names, action: Action) -> str | None:
    """The word by which a line names a food that has no place in its sentence, if it must."""
    unsaid = [span.origin for span in food_spans(action) if span.start is None]
    if unsaid and all(o is None or names.is_background(o) for o in unsaid):
        return None  # it is only the oil or water in the pan
    step = names.graph.steps[action.step]
    names_food = any(s.start is not None and not is_pronoun(step, s) for s in food_spans(action))
    if action.verb in _ADDING and action.verb != "serve" and names_food:
        return None if says_where(action) or "cuts" in verb_traits(action.verb) else "to"
    return None if names_food else "for"
