"""Which verb comes earlier, given that both are in a recipe: the PRECEDES knowledge."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations

from cookgraph.records.knowledge import Fact

# A verb's later verbs are listed best first, so rare ones must not reach the top by luck: each pair
# starts as this share of its first verb's recipes, half in either order, and at least one each way.
_PRIOR_SHARE = 0.004
_MIN_SHARE = 0.01  # of the first verb's recipes, for a pair to be kept
_MAX_FACTS = 20_000


def count_precedence(verbs_in_order: Iterable[str]) -> Counter[tuple[str, str]]:
    """One recipe's `(earlier, later)` pairs by first mention, and `(verb, verb)` for each verb."""
    verbs = list(dict.fromkeys(verbs_in_order))
    counts = Counter(combinations(verbs, 2))
    counts.update(zip(verbs, verbs, strict=True))
    return counts


def precedence_facts(counts: Mapping[tuple[str, str], int]) -> tuple[Fact, ...]:
    """The best supported pairs. `support` is the number of recipes that have both verbs."""
    facts = []
    for (first, later), count in counts.items():
        support, recipes = count + counts.get((later, first), 0), counts[first, first]
        if first != later and support >= _MIN_SHARE * recipes:
            prior = 1 + _PRIOR_SHARE * recipes / 2
            facts.append(Fact(first, later, (count + prior) / (support + 2 * prior), support))
    facts.sort(key=lambda fact: (-fact.support, fact.subject, fact.object))
    return tuple(sorted(facts[:_MAX_FACTS], key=lambda fact: (fact.subject, fact.object)))
