from collections import Counter

from cookgraph.extractor.ordering.precedence import count_precedence, precedence_facts
from cookgraph.records.knowledge import Fact


def facts_of(*recipes):
    counts = Counter()
    for verbs in recipes:
        counts.update(count_precedence(verbs.split()))
    return precedence_facts(counts)


def test_a_recipe_counts_once_by_first_mention_and_both_ways_sum_to_one():
    first, second = facts_of("mix bake mix bake", "mix bake", "mix bake", "bake mix")
    assert first == Fact("bake", "mix", first.probability, 4)
    assert second == Fact("mix", "bake", second.probability, 4)
    assert round(first.probability, 2) == 0.33 == round(1 - second.probability, 2)


def test_a_common_verb_that_nearly_always_follows_beats_a_rare_one_that_always_does():
    facts = facts_of(*["preheat bake"] * 950, *["bake preheat"] * 20, *["preheat unmold"] * 25)
    later = sorted((f for f in facts if f.subject == "preheat"), key=lambda f: -f.probability)
    assert [fact.object for fact in later] == ["bake", "unmold"]


def test_a_chance_meeting_with_a_common_verb_is_dropped():
    facts = facts_of(*["preheat bake"] * 500, "preheat yodel")
    assert [fact.object for fact in facts if fact.subject == "preheat"] == ["bake"]
