"""The vessel and the heat of a line, where its own words do not say them."""

import re
from collections.abc import Iterator

from cookgraph.extractor.stages.text.titles import WORD
from cookgraph.lexicon import noun_traits, nouns_with, verbs_with
from cookgraph.planning import wording
from cookgraph.planning.jobs import OFF, Job
from cookgraph.planning.naming import Names
from cookgraph.records.graph import Action, ActionGraph

_MIXING = verbs_with("mixes", "combines") | {"add"}
_WITH_IN = verbs_with("+in")
_VESSELS = nouns_with("stove-pan", "bakeware")
# These are as often done away from the pan, whatever the graph says.
_AWAY = verbs_with("dresses", "serves", "fills", "cuts", "shapes") - {"cover", "pour", "season"}
_LEVEL = re.compile(
    r"\b(?:low|med(?:ium)?|moderate|high|gentle)(?:est|ly)?\b(?! (?:\w*pan|pot|skillet))"
    r"|\b(?:reduce|lower|raise|increase|turn\b.*)(?: the)? heat",
    re.I,
)
_TEMPERATURE = re.compile(
    r"°|º|degree|\b[1-5]\d\d ?[cf]?\b|\bgas\b|\bmax|(?:low|high)est|broil|\bgrill", re.I
)


class Settings:
    """A burner stays as it was set, so the jobs of a recipe must be asked for in their order."""

    def __init__(self, graph: ActionGraph, names: Names) -> None:
        self.graph, self.names = graph, names
        self._heats: dict[int, str] = {}  # by action, the level of the burner under its food

    def of(
        self, job: Job, index: int, text: str, celsius: float | None, on_burner: bool
    ) -> list[str]:
        """What to add to the text of the job that does this action."""
        on_burner = on_burner and (bool(job.heat) or "keep warm" not in text)
        place = self._place(job, index, text.lower(), on_burner)
        return [*place, *self._heat(job, index, text, celsius, on_burner)]

    def _place(self, job: Job, index: int, text: str, on_burner: bool) -> Iterator[str]:
        """The vessel, where the food surely is in it."""
        vessel, traits = self.names.vessels[index], noun_traits(job.vessel or "")
        if (says_where(self.graph.actions[index]) and not job.heat) or job.leaves_heat:
            return
        if not vessel or not job.food or vessel.rpartition(" ")[2] in text or "appliance" in traits:
            return
        if job.heat == "oven":
            fits = "bakeware" in traits
        elif on_burner:
            fits = "stove-pan" in traits and (bool(job.heat) or job.verb not in _AWAY)
        else:
            fits = job.appliance == "microwave" or (
                _works_in_a_vessel(job.verb, text)
                and traits.isdisjoint(("worktop", "flat", "bakeware"))
            )
        if fits:
            yield f"{'on' if 'flat' in traits else 'in'} the {vessel}"

    def _heat(
        self, job: Job, index: int, text: str, celsius: float | None, on_burner: bool
    ) -> Iterator[str]:
        action = self.graph.actions[index]
        if celsius is not None and celsius != OFF and not _TEMPERATURE.search(text):
            yield f"oven at {wording.degrees(celsius)}"
        if (on_burner or job.heat == "cooker") and not (
            job.leaves_heat or (job.verb in _AWAY and not job.heat)
        ):
            origins = (span.origin for argument in action.arguments for span in argument.spans)
            inherited = (
                self._heats[origin]
                for origin in origins
                if origin in self._heats
                and self.graph.actions[origin].locations == action.locations
            )
            # A boil is turned down to a simmer, even where the text does not say so.
            level = action.heat or next(inherited, None)
            if not action.heat and action.technique == "simmer" and level and "high" in level:
                level = None
            says_level = _LEVEL.search(text)
            if level and (action.heat or not says_level):
                self._heats[index] = level
                if not says_level:
                    yield f"{level} heat"
        if job.heat == "cooker" and job.appliance and job.appliance[:5] not in text.lower():
            yield job.appliance


def _works_in_a_vessel(verb: str, text: str) -> bool:
    """Whether a line mixes or adds, as "cut in" does, and names no vessel of its own."""
    works = verb in _MIXING or (verb in _WITH_IN and f"{verb} in" in text)
    return works and _VESSELS.isdisjoint(WORD.findall(text))


def says_where(action: Action) -> bool:
    """Whether an action names what its object goes into: "fold it into the chocolate"."""
    return any(
        argument.preposition in ("in", "into", "on", "onto", "over", "to")
        and argument.type != "other"
        and argument.spans[0].start is not None
        for argument in action.arguments
    )
