"""The sign that an action is done: what follows "until"."""

import re

from cookgraph.extractor.stages.details.clauses import Step
from cookgraph.lexicon.stems import word_set
from cookgraph.records.graph import Duration

_UNTIL = re.compile(r"til(?:(?<=\buntil)|(?<=\btil))l?\b,? ")
_NEXT_ACTION = (
    r"(?:(?:and )?then|before|stirring|turning|whisking|tossing|basting|adding|scraping"
    r"|being careful|taking care)\b"
)
_STOP = re.compile(
    rf";|—|\((?![0-9]+ ?(?:deg|°))|–(?![0-9])|:(?:\s|$)| (?:- |{_NEXT_ACTION})"
    rf"|, (?:about|around|approx|{_NEXT_ACTION})"
)
# These lead to the time that follows, and are no part of the condition.
_DANGLING = word_set(
    """and or for about another a an additional further usually just only at least but
    approximately after every this should will take takes which"""
)
_LONGEST = 240  # characters


def conditions_in(step: Step, durations: list[Duration]) -> dict[int, str]:
    """Each action's first "until", without that word and without the time that follows it."""
    found: dict[int, str] = {}
    for until in _UNTIL.finditer(step.text):
        start = until.end()
        if (holder := step.action_at(until.start())) is None:
            continue
        index = step.main_action(holder)
        if index in found or start >= step.actions[holder].clause_end:
            continue
        end = min(step.actions[holder].clause_end, start + _LONGEST)
        for time in durations:
            if start <= time.start < end:
                end = time.start
        if stop := _STOP.search(step.text, start, end):
            end = stop.start()
        words = step.written[start:end].rstrip(" ,.").split()
        while len(words) > 1 and words[-1].lower().rstrip(",") in _DANGLING:
            words.pop()
        if words:
            found[index] = " ".join(words).rstrip(" ,")
    return found
