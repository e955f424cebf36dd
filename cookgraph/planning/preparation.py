"""Work hidden in the ingredient list: "almonds, toasted and chopped"."""

import re
from collections.abc import Iterator
from itertools import groupby

from cookgraph.extractor.details.verbs import UNATTENDED
from cookgraph.extractor.text.stems import word_set
from cookgraph.extractor.timing.typical import TypicalDurations
from cookgraph.planning.jobs import Job
from cookgraph.records.graph import ActionGraph

# Participles that ask the cook to do something. "Ground", "dried" and "smoked" are how it is sold.
_WORK = {
    participle: verb
    for participle, _, verb in (
        pair.partition(":")
        for pair in [
            "baked:bake",
            "beaten:beat",
            "blanched:blanch",
            "boiled:boil",
            "browned:brown",
            "chopped:chop",
            "cleaned:clean",
            "cooked:cook",
            "cooled:cool",
            "cored:core",
            "crumbled:crumble",
            "crushed:crush",
            "cubed:cube",
            "cut:cut",
            "defrosted:thaw",
            "deseeded:seed",
            "deveined:devein",
            "diced:dice",
            "drained:drain",
            "fried:fry",
            "grated:grate",
            "grilled:grill",
            "halved:halve",
            "hulled:hull",
            "juiced:juice",
            "julienned:slice",
            "mashed:mash",
            "melted:melt",
            "minced:mince",
            "peeled:peel",
            "pitted:pit",
            "pounded:pound",
            "pureed:puree",
            "quartered:quarter",
            "rinsed:rinse",
            "roasted:roast",
            "sauteed:saute",
            "scalded:scald",
            "scrubbed:scrub",
            "seeded:seed",
            "separated:separate",
            "shelled:shell",
            "shredded:shred",
            "sifted:sift",
            "sliced:slice",
            "snipped:snip",
            "soaked:soak",
            "softened:soften",
            "steamed:steam",
            "stemmed:trim",
            "stoned:pit",
            "thawed:thaw",
            "toasted:toast",
            "torn:tear",
            "trimmed:trim",
            "warmed:warm",
            "washed:wash",
            "whipped:whip",
            "whisked:whisk",
            "zested:zest",
        ]
    )
}
_UNATTENDED = UNATTENDED | {"cook", "soften"}  # "2 cups rice, cooked" simmers by itself
_PACKAGES = word_set("bag box can jar package packet tin")
_WORD = re.compile(r"(?<!not )(?<!pre-)\b[a-z]+")


def preparation_jobs(graph: ActionGraph, line: int, typical: TypicalDurations) -> Iterator[Job]:
    """One line's jobs, in order. Hands-on work in a row is one job."""
    food = graph.foods[line]
    for attended, group in groupby(_verbs(graph, line), lambda verb: verb not in _UNATTENDED):
        verbs = list(group)
        yield Job(
            action=None,
            verb=verbs[-1],
            text=f"{' and '.join(verbs).capitalize()}: {graph.ingredients[line]}",
            seconds=sum(typical.seconds(verb, food.name) for verb in verbs),
            estimated=True,
            attended=attended,
        )


def _verbs(graph: ActionGraph, line: int) -> list[str]:
    """What the line asks for and the steps do not do themselves."""
    food = graph.foods[line]
    words = _WORD.findall((food.preparation or "").lower().replace("é", "e"))
    if food.unit in _PACKAGES or food.package:  # a can of chopped tomatoes comes chopped
        afterthought = graph.ingredients[line].lower().partition(",")[2]
        words = [word for word in words if word in afterthought]
    in_steps = {graph.actions[action].verb for used, action in graph.uses if used == line}
    verbs = dict.fromkeys(_WORK[word] for word in words if word in _WORK)
    return [verb for verb in verbs if verb not in in_steps]
