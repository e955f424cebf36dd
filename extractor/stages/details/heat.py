"""How high the burner, grill or slow cooker is set: low, medium-low, medium, medium-high, high."""

import re

from cookgraph.extractor.stages.details.clauses import Step
from cookgraph.lexicon import verbs_with

_MIXING = verbs_with("mixes")
_ON_STOVE = verbs_with("stove")
_LEVEL = re.compile(
    r" (?:(?P<middle>medium|moderate(?:ly)?|med)"
    r"(?:(?:[ /–-]{1,3}|[ -](?:to|or)[ -])(?P<leaning>high|low|hot))?"
    r"|(?P<end>high|low|gentle)(?:est)?(?:[ -](?:to[ -])?(?P<towards>medium|moderate))?)\b"
    r"(?:(?P<named>[ ,-]{1,2}(?:direct |indirect |possible )?(?:heat|flame|fire|setting|power)\b)"
    r"|(?= ?(?:[.,;:()]|$|(?:and|for|until|about|or|to|in|so|then|with)\b|[0-9])))"
)
_SET_TO = re.compile(r"\b(?:over|on|to|at|for)(?: a| the| very){0,2}$")
_ABOUT_HEAT = re.compile(r"heat|flame|burner|stove|grill|broil|cook|microwave|simmer|temperature")


def heats_in(step: Step) -> dict[int, str]:
    """The heat of each action that states one; "reduce heat to low and simmer" gives it to both."""
    found: dict[int, str] = {}
    text = step.text
    if not ("med" in text or "high" in text or "low" in text or "mod" in text or "gentle" in text):
        return found
    for level in _LEVEL.finditer(text):
        if (index := step.main_action_at(level.start())) is None:
            continue
        if index not in found and _is_heat(step, index, level):
            found[index] = _name(level)
    for index, name in list(found.items()):
        later = index + 1
        while later not in found and step.in_one_sentence(later - 1, later):
            if step.actions[later].verb in _ON_STOVE:
                found[later] = name
            later += 1
    return found


def _is_heat(step: Step, index: int, level: re.Match[str]) -> bool:
    if level["named"] and level["named"].endswith(("heat", "flame", "fire")):
        return True
    verb = step.actions[index].verb
    if verb in _MIXING or not _SET_TO.search(step.text, max(level.start() - 16, 0), level.start()):
        return False
    lead = step.text[max(step.actions[index].clause_start, level.start() - 120) : level.start()]
    if lead.endswith(" for") and verb != "preheat":  # "5 minutes for medium" is a steak
        return False
    if lead.endswith(" to") and verb in ("cook", "grill", "broil"):
        return False
    return "speed" not in lead and (verb in _ON_STOVE or bool(_ABOUT_HEAT.search(lead)))


def _name(level: re.Match[str]) -> str:
    end = level["leaning"] or level["end"]
    if not end:
        return "medium"
    end = "high" if end in ("high", "hot") else "low"
    return f"medium-{end}" if level["middle"] or level["towards"] else end
