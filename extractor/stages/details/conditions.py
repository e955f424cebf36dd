"""The sign that an action is done: what follows "until"."""

import re
from bisect import bisect_left

from cookgraph.extractor.stages.details.clauses import Step
from cookgraph.records.graph import Duration

_UNTIL = re.compile(r"til(?:(?<=\buntil)|(?<=\btil))l?\b,? ")
_STOP = re.compile(
    r"[;—]|\((?![0-9]+ ?(?:deg|°))|–(?![0-9])|:(?:\s|$)| - "
    r"|,? (?:and )?then\b|,? before\b|, (?:about|around|approx)"
    r"|,? (?:stirring|turning|whisking|tossing|basting|adding|scraping|being careful|taking care)\b"
)
_DANGLING = re.compile(
    r"(?:[ ,]+(?:and|or|for|about|another|an?|additional|further|usually|just|only|at least|but"
    r"|approximately|after|every|this|should|will|takes?|which)\b){0,5}[ ,.]*$"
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
        if (later := bisect_left(durations, start, key=lambda time: time.start)) < len(durations):
            end = min(end, durations[later].start)
        if stop := _STOP.search(step.text, start, end):
            end = stop.start()
        if dangling := _DANGLING.search(step.text, max(start, end - 32), end):
            end = dangling.start()
        if end > start:
            found[index] = " ".join(step.written[start:end].split())
    return found
