"""The scorers: what they are fitted on, the fitting, and graphs that give them less to go by."""

from random import Random

import msgspec
import numpy as np
from msgspec.structs import replace

from cookgraph import interpret
from cookgraph.checks import SUSPECTS, find_faults
from cookgraph.checks.evidence import Evidence
from cookgraph.checks.scorers import FITTED
from cookgraph.evaluation.faults.descent import Example, fit
from cookgraph.evaluation.faults.fitting import Case, examples, refit
from cookgraph.evaluation.faults.lessons import lessons
from cookgraph.evaluation.faults.verdicts import key_of, verdicts
from cookgraph.records.recipe import Recipe

CAKE = Recipe(
    ingredients=("2 cups flour", "1 tsp baking powder", "1 cup butter", "1 cup sugar"),
    steps=(
        "Sift together the flour and baking powder.",
        "In a large bowl, beat the butter and sugar.",
        "Fold in the flour mixture.",
        "Pour into a tin and bake at 350F for 30 minutes.",
    ),
)
LEEKS = Recipe(ingredients=("2 leeks", "1 cup rice"), steps=("Boil the leeks and rice.",))


def test_each_lesson_marks_a_suspect_of_its_kind():
    planted = list(lessons(interpret(CAKE), [interpret(LEEKS)], Random(0)))
    assert {lesson.kind for lesson in planted} == set(SUSPECTS)
    for kind, recipe, marks in planted:
        assert marks & {suspect.mark for suspect in SUSPECTS[kind](Evidence(interpret(recipe)))}


def test_fitting_finds_which_of_a_lessons_suspects_is_the_fault():
    sound = [Example([frozenset({"bowl"})], False), Example([frozenset({"named"})], False)]
    faulty = [Example([frozenset({"named"}), frozenset({"bowl", "set aside"})], True)]
    scorer = fit((sound + faulty) * 4000)
    assert scorer.chance({"bowl", "set aside", "never seen"}) > 0.8
    assert max(scorer.chance({"bowl"}), scorer.chance({"named"})) < 0.3


def test_a_weighty_example_outvotes_many_others():
    examples = [Example([{"salt"}], False)] * 3 + [Example([{"salt"}], True, weight=12)]
    assert fit(examples * 2000).chance({"salt"}) > 0.6


def test_a_verdict_turns_an_untouched_suspect_into_a_fault(monkeypatch):
    graph = interpret("Boil the rice.", ["1 cup rice", "2 leeks"])
    [(_, unjudged)] = examples(Case(graph), is_unsure=False)
    [suspect] = SUSPECTS["unused-ingredient"](Evidence(graph))
    monkeypatch.setitem(verdicts(), key_of(suspect), "true")
    [(_, judged)] = examples(Case(graph), is_unsure=False)
    assert (unjudged.is_fault, judged.is_fault) == (False, True)
    assert judged.weight > unjudged.weight


def test_the_verdicts_are_on_the_scored_kinds():
    assert {key.split()[1] for key in verdicts()} == set(SUSPECTS)
    assert set(verdicts().values()) == {"true", "false", "unclear"}


def test_refitting_writes_every_array_that_is_shipped(tmp_path):
    corpus, output = tmp_path / "corpus.jsonl", tmp_path / "scorers.npz"
    recipes = [replace(r, id=f"{r.id}{n}") for n in range(4) for r in (CAKE, LEEKS)]
    corpus.write_bytes(b"\n".join(map(msgspec.json.encode, recipes)))
    refit(corpus, corpus, sample=6, output=output)
    with np.load(output) as new, np.load(FITTED) as shipped:
        assert sorted(new) == sorted(shipped)


def test_a_graph_with_no_confidence_gets_the_same_findings():
    graph = interpret("Boil the rice. Stir in the peas.", ["1 cup rice", "2 leeks"])
    findings = find_faults(replace(graph, flow_confidence=(), use_confidence=()))
    assert [finding.kind for finding in findings] == ["unused-ingredient", "unlisted-food"]


def test_a_use_that_a_person_set_is_believed():
    graph = interpret("Boil the rice.", ["1 cup rice", "2 leeks"])
    graph = replace(graph, uses=((0, 0), (1, 0)), use_confidence=(1, 1), corrected=True)
    assert find_faults(graph) == []
