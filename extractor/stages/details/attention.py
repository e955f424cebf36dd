"""Whether an action keeps the cook busy for as long as it lasts."""

import re

from cookgraph.extractor.stages.details.clauses import Step
from cookgraph.lexicon import verbs_with
from cookgraph.lexicon.caches import by_word

_WATCHED = verbs_with("watched")
_PLACING = verbs_with("places")
_UNATTENDED = verbs_with("unattended")
_WAITING = verbs_with("watched", "places", "unattended")
_TURNING_OUT = ("remove", "turn", "invert", "unmold")
_CONSTANTLY = re.compile(
    r"constant|continuous|continual|frequently|often(?<=\boften)|all the time|the whole time"
    r"|vigorously|(?:, |while |active )stirring(?=,| until| for|$)"
)
_LEFT_ALONE = re.compile(
    r"oven\b(?<=\boven)(?<!dutch oven)(?<!french oven)|rice cooker|boiling"
    r"|covered|undisturbed|occasionally|package|packet"
)
_TO_WAIT = re.compile(r" to (?:cool|rise|rest|chill|set|harden|marinate|soak|proof|prove|thaw)\b")
_UNTIL = re.compile(r" (?:until|till) (?!needed|ready to|serving|you)")
_LEFT_TO = re.compile(r"\b(?:let|allow|leave|hang)\b")
_INSIDE = re.compile(r"\bin(?:to)? (?:[\w°-]+ ){0,3}?(?:oven|fridge|refrigerator|freezer)\b")
_IN_A_MACHINE = ("air-fry", "microwave", "pressure-cook", "slow-cook")
_LONG_SECONDS = 600  # nobody stands over a pan for this long unless told to
_LONGEST_FRYING = 900  # hot fat is not left alone
_HOURS = 7200  # and nobody does anything by hand for this long
_WAITING_SECONDS = 60


@by_word
def _may_wait(verb: str) -> bool:
    """Whether a verb can leave the cook free although no time is stated."""
    return verb in _WAITING or verb in (*_TURNING_OUT, "come", "light", "prepare", "dry")


def _is_left(step: Step, index: int) -> bool:
    """Whether any verb only waits: after "let", or in an oven or a fridge that it names."""
    action = step.actions[index]
    if _LEFT_TO.match(step.text, action.start):
        return True
    return bool(_INSIDE.search(step.text, action.end, action.clause_end))


def is_attended(step: Step, index: int, seconds: int, technique: str | None) -> bool:
    """Baking and resting leave the cook free; chopping and constant stirring do not.

    `seconds` is the action's stated time, or 0.
    """
    action = step.actions[index]
    if not seconds and not technique and not _may_wait(action.verb):
        return True
    if seconds >= _HOURS or (action.verb == "set" and _LEFT_TO.match(step.text, action.start)):
        return False
    if action.verb in _PLACING:
        waits = _TO_WAIT.search(step.text, action.end, action.clause_end)
        until = _UNTIL.search(step.text, action.end, action.clause_end)
        waits_there = until and ("oven" in action.locations or _is_left(step, index))
        return seconds < _WAITING_SECONDS and not waits and not waits_there
    if technique in _IN_A_MACHINE or (action.verb == "come" and _is_left(step, index)):
        return False
    if action.verb in _TURNING_OUT and _TO_WAIT.search(step.text, action.end, action.clause_end):
        return False
    if action.verb in ("light", "prepare") and "grill" in action.locations:
        return False
    if action.verb == "dry" and not seconds:  # with a towel, unless it is left to
        lead = _LEFT_TO.finditer(step.text, max(action.start - 60, 0), action.end)
        return not any(step.same_sentence(word.start(), action.start) for word in lead)
    if action.verb not in _UNATTENDED and action.verb not in _WATCHED:
        return seconds < _WAITING_SECONDS or not _is_left(step, index)
    last = index
    while step.in_one_sentence(last, last + 1) and step.accompanies(step.actions[last + 1]):
        last += 1
    words = step.text[action.clause_start : step.actions[last].clause_end]
    if _CONSTANTLY.search(words) or step.text.startswith(" and stir", action.end):
        return True
    if action.verb in _UNATTENDED:
        return False
    if seconds <= _LONGEST_FRYING and (
        technique in ("deep-fry", "stir-fry") or action.verb == "brown"
    ):
        return "oven" not in action.locations
    alone = seconds >= _LONG_SECONDS or "oven" in action.locations
    return not (alone or _LEFT_ALONE.search(words))
