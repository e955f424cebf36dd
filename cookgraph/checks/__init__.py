"""A proof-reader for recipes: the mistakes that a graph shows, one module for each kind."""

from collections.abc import Callable, Iterator

from cookgraph.checks.cold_oven import cold_oven
from cookgraph.checks.early_states import early_states
from cookgraph.checks.evidence import Evidence
from cookgraph.checks.finding import Finding, Kind
from cookgraph.checks.overused_ingredient import overused_ingredients
from cookgraph.checks.raw_meat import raw_meat
from cookgraph.checks.scorers import Suspect, likely
from cookgraph.checks.understanding import gaps
from cookgraph.checks.unlisted_food import unlisted_foods
from cookgraph.checks.unused_ingredient import unused_ingredients
from cookgraph.checks.unused_result import unused_results
from cookgraph.checks.used_before_made import early_mixtures
from cookgraph.records.graph import ActionGraph

__all__ = ["SUSPECTS", "Finding", "find_faults", "not_understood"]

# These kinds are scored. The others follow from the graph by rule.
SUSPECTS: dict[Kind, Callable[[Evidence], Iterator[Suspect]]] = {
    "unused-ingredient": unused_ingredients,
    "unlisted-food": unlisted_foods,
    "unused-result": unused_results,
    "used-before-made": early_mixtures,
}
_MOST_UNLISTED = 3  # more are another recipe in the text, or a list that was read in part


def find_faults(graph: ActionGraph) -> list[Finding]:
    """A recipe's mistakes in reading order: the ingredient list, then the steps."""
    evidence = Evidence(graph)
    unlisted = likely(graph, unlisted_foods(evidence))
    uses = (*likely(graph, early_mixtures(evidence)), *early_states(evidence))
    early = {(finding.step, finding.start): finding for finding in uses}.values()  # one a clause
    # Of two results that never meet, one is the dish. A use that comes early leaves one over too.
    forgotten = [] if early else likely(graph, unused_results(evidence), most=1)
    findings = [
        *_unused(evidence),
        *(unlisted if len(unlisted) <= _MOST_UNLISTED else ()),
        *forgotten,
        *early,
        *cold_oven(evidence),
        *raw_meat(evidence),
        *overused_ingredients(graph),
    ]
    return sorted(findings, key=lambda f: (f.line is None, f.line or f.step or 0, f.start or 0))


def not_understood(graph: ActionGraph, *, only_large: bool = False) -> list[str]:
    """What of a recipe could not be followed, so that no findings need not mean no mistakes.

    It names every line that no action takes and no finding quotes, unless `only_large` asks for
    no more than the gaps that are much of the recipe.
    """
    evidence = Evidence(graph)
    return list(gaps(evidence, _unused(evidence), only_large=only_large))


def _unused(evidence: Evidence) -> list[Finding]:
    """Steps that name no line at all take the whole list: "Pour over ice"."""
    return likely(evidence.graph, unused_ingredients(evidence)) if evidence.named else []
