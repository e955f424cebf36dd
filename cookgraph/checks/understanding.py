"""What the checks could not vouch for, because the graph does not follow the recipe."""

from collections.abc import Iterator, Sequence

from cookgraph.checks.evidence import Evidence
from cookgraph.checks.finding import Finding
from cookgraph.checks.stepless import needs_a_step
from cookgraph.drawing.doubts import DOUBTFUL

_MUCH = 1 / 3  # of the lines, of the sentences or of the links
_FEWEST = 2  # one alone is never much
_NAMED = 3  # lines that a sentence quotes; the rest it counts


def gaps(evidence: Evidence, findings: Sequence[Finding], *, only_large: bool) -> Iterator[str]:
    """A sentence for each kind of gap. Small ones are lines that no action takes."""
    graph = evidence.graph
    if not graph.actions:
        yield "no step could be read as an instruction"
        return
    reported = {finding.line for finding in findings}
    named = [line for line in evidence.lines if graph.foods[line].name]
    left = [line for line in named if line not in evidence.first_use and line not in reported]
    lost = [line for line in left if needs_a_step(evidence, line)]
    if _is_much(len(lost), len(named)) or (left and not only_large):
        quotes = ", ".join(f"“{graph.ingredients[line]}”" for line in left[:_NAMED])
        more = f" and {len(left) - _NAMED} more" * (len(left) > _NAMED)
        yield f"it is not clear which step takes {quotes}{more}"
    sentences = [s for s in graph.sentences if " " in graph.steps[s.step][s.start : s.end]]
    silent = sum(
        not any(a.step == s.step and s.start <= a.start < s.end for a in graph.actions)
        for s in sentences
    )
    if silent > _FEWEST and 2 * silent >= len(sentences):
        yield f"no instruction was found in {silent} of its {len(sentences)} sentences"
    chances = [*evidence.flows.values(), *evidence.uses.values()]
    doubtful = sum(chance < DOUBTFUL for chance in chances)
    if _is_much(doubtful, len(chances)):
        yield f"{doubtful} of its {len(chances)} links are doubtful"
    if not named and not only_large:
        yield "it has no ingredient list to check the steps against"


def _is_much(part: int, whole: int) -> bool:
    return part >= max(_FEWEST, _MUCH * whole)
