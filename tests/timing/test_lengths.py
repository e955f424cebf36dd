from collections import Counter

import pytest

import cookgraph
from cookgraph.extractor.stages.timing import add_timing
from cookgraph.extractor.stages.timing.lengths import stated_seconds
from cookgraph.extractor.stages.timing.typical import TypicalDurations, count_durations
from tests.timing.reading import read


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("Bake for 20 to 25 minutes.", 25),
        ("Grill the steak for 4 minutes per side.", 8),
        ("Chill for at least 1 hour.", 60),
        ("Marinate for 2 to 24 hours.", 120),
        ("Chill for 4 to 8 hours.", 240),
        ("Simmer for 2 to 3 hours.", 180),
        ("Store in a tin for 3 days.", 0),
        ("Refrigerate for up to 3 days.", 0),
        ("Baste every 10 minutes.", 0),
    ],
)
def test_the_time_to_allow(text, minutes):
    assert stated_seconds(read(cookgraph.Recipe(steps=(text,)))).get(0, 0) == minutes * 60


@pytest.fixture(scope="module")
def typical():
    corpus = {
        "Boil the eggs for 7 minutes.": 5,
        "Boil the potatoes for 20 minutes.": 6,
        "Boil the beets for 45 minutes.": 1,
        "Beat the cream for 4 minutes.": 5,
        "Beat the cream.": 50,
        "Cool the cake for 10 minutes.": 9,
        "Cool the cake completely, about 1 hour.": 5,
        "Dry the tomatoes for 6 hours.": 5,
    }
    counts = Counter()
    for text, times in corpus.items():
        for _ in range(times):
            counts.update(count_durations(read(cookgraph.Recipe(steps=(text,)))))
    return TypicalDurations.from_arrays(TypicalDurations.from_counts(counts).to_arrays())


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("Boil the eggs.", 420),
        ("Boil the beets.", 1200),  # too rare for a time of its own
        ("Beat the cream.", 120),  # seldom timed, so the default
        ("Beat the cream until stiff.", 240),
        ("Cool the cake.", 600),
        ("Cool the bread completely.", 3600),
        ("Set aside to cool.", 600),
        ("Chill until ready to serve.", 30),
        ("Refrigerate the cake.", 30),
        ("Leave to stand.", 600),
        ("Dry the lettuce.", 60),
        ("Preheat the grill.", 600),
        ("Garnish with mint.", 30),
        ("Heat the oven to 200 C.", 600),
        ("Boil the eggs for 3 minutes.", None),
    ],
)
def test_estimates_by_verb_and_food(typical, text, seconds):
    (action,) = add_timing(read(cookgraph.Recipe(steps=(text,))), {}, typical).actions
    assert action.estimated_seconds == seconds
