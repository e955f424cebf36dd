from random import Random

import pytest

from cookgraph.extractor.learning.training import rewording
from cookgraph.extractor.learning.training.lessons import lessons_from_labels
from cookgraph.extractor.learning.training.rewording.draft import Draft
from cookgraph.lexicon.stems import lemma
from cookgraph.records.labels import check_fixes

REWORDINGS = [reword for reword, *_ in rewording.REWORDINGS]


def said(draft):
    return [lemma(draft.words(verb).split()[-1]) for verb in draft.verbs]


@pytest.mark.parametrize("reword", REWORDINGS, ids=lambda reword: reword.__name__)
def test_the_text_changes_and_the_labels_stay_on_their_words(labelled, reword):
    changed = 0
    for seed, lesson in enumerate(lessons_from_labels(labelled)):
        before, after = Draft(lesson), Draft(lesson)
        if reword is rewording.voices.with_articles:
            for draft in (before, after):
                rewording.voices.without_articles(draft, Random(0))
        reword(after, Random(seed))
        check_fixes(*after.lesson())
        changed += after.lesson()[0] != before.lesson()[0]
        assert set(after.flows) >= set(before.flows)
        assert all(new in (old, "go") for old, new in zip(said(before), said(after), strict=False))
    assert changed


def test_uses_follow_their_lines_through_a_shuffle(labelled):
    for lesson in lessons_from_labels(labelled):
        before, after = Draft(lesson), Draft(lesson)
        rewording.lists.shuffled_list(after, Random(0))
        assert [after.lines[i] for i, _ in after.uses] == [before.lines[i] for i, _ in before.uses]
