"""A step, with stars before its verbs, and the circumstances that should be read from it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cookgraph import interpret
from cookgraph.extractor.stages.details import add_details
from cookgraph.lexicon.stems import lemma
from cookgraph.records.graph import Action, ActionGraph, Note

MINUTE, HOUR, DAY = 60, 3600, 86400


def detailed(marked, ingredients=(), notes=()):
    """Each clause runs to the next verb or the sentence's end; the first also takes its opening."""
    text, actions = marked.replace("*", ""), []
    offset = 0
    for sentence in re.split(r"(?<=\. )(?=\*?[A-Z])", marked):
        verbs = list(re.finditer(r"\*([\w-]+)", sentence))
        starts = [offset + verb.start() - sentence.count("*", 0, verb.start()) for verb in verbs]
        end = offset + len(sentence.replace("*", ""))
        bounds = [offset, *starts[1:], end]
        actions += [
            Action(
                step=0,
                start=start,
                end=start + len(verb[1]),
                clause_start=bounds[n],
                clause_end=bounds[n + 1],
                verb=lemma(verb[1]),
                mode="required",
                signature="{}",
            )
            for n, (verb, start) in enumerate(zip(verbs, starts, strict=True))
        ]
        offset = end
    graph = ActionGraph(
        steps=(text,),
        ingredients=tuple(ingredients),
        format=1,
        model="",
        foods=(),
        actions=tuple(actions),
        notes=tuple(notes),
    )
    return add_details(graph)


def by_verb(marked, key):
    actions = detailed(marked).actions
    return {action.verb: getattr(action, key) for action in actions if getattr(action, key)}


@pytest.mark.parametrize(
    ("time", "least", "most"),
    [
        ("20 minutes", 20 * MINUTE, 20 * MINUTE),
        ("10-15 mins", 10 * MINUTE, 15 * MINUTE),
        ("10mins", 10 * MINUTE, 10 * MINUTE),
        ("about 5 to 7 more minutes", 5 * MINUTE, 7 * MINUTE),
        ("two or three minutes", 2 * MINUTE, 3 * MINUTE),
        ("twenty-five minutes", 25 * MINUTE, 25 * MINUTE),
        ("30 SECONDS", 30, 30),
        ("1 hour 30 minutes", 90 * MINUTE, 90 * MINUTE),
        ("1 hour and 15 minutes", 75 * MINUTE, 75 * MINUTE),
        ("1 hr. 30 min", 90 * MINUTE, 90 * MINUTE),
        ("1h30", 90 * MINUTE, 90 * MINUTE),
        ("1h 30min", 90 * MINUTE, 90 * MINUTE),
        ("an hour and a half", 90 * MINUTE, 90 * MINUTE),
        ("one and a half hours", 90 * MINUTE, 90 * MINUTE),
        ("1½ hours", 90 * MINUTE, 90 * MINUTE),
        ("1.5 hours", 90 * MINUTE, 90 * MINUTE),
        ("1-1/2 hours", 90 * MINUTE, 90 * MINUTE),
        ("1 to 1 1/4 hours", HOUR, 75 * MINUTE),
        ("1-1¼ hours", HOUR, 75 * MINUTE),
        ("half an hour", 30 * MINUTE, 30 * MINUTE),
        ("a half hour", 30 * MINUTE, 30 * MINUTE),
        ("a quarter of an hour", 15 * MINUTE, 15 * MINUTE),
        ("45 minutes to 1 hour", 45 * MINUTE, HOUR),
        ("1 hour to 1 hour 15 minutes", HOUR, 75 * MINUTE),
        ("a minute or two", MINUTE, 2 * MINUTE),
        ("another minute", MINUTE, MINUTE),
        ("a few minutes", 2 * MINUTE, 5 * MINUTE),
        ("overnight", 8 * HOUR, 12 * HOUR),
        ("4 hours or overnight", 4 * HOUR, 12 * HOUR),
        ("at least 2 hours", 2 * HOUR, None),
        ("up to 3 days", None, 3 * DAY),
        ("at least 2 hours and up to 1 day", 2 * HOUR, DAY),
    ],
)
def test_seconds(time, least, most):
    graph = detailed(f"*Leave the dough for {time}, covered.")
    (duration,) = graph.durations
    assert (duration.min_seconds, duration.max_seconds) == (least, most)
    assert graph.steps[0][duration.start : duration.end] == time
    assert (duration.action, duration.kind) == (0, "total")


@pytest.mark.parametrize(
    "step",
    [
        "*Put the cumin in a second bowl.",
        "*Cube the 2 day old bread.",
        "*Add 2 minced cloves.",
        "The next day, *slice.",
        "*Boil the 2 minute noodles.",
    ],
)
def test_no_duration(step):
    assert detailed(step).durations == ()


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("*Cook, *stirring often, until soft, about 5 minutes.", [("cook", "total")]),
        ("*Fry 3 minutes per side.", [("fry", "per-side")]),
        ("*Fry each side for 3 minutes.", [("fry", "per-side")]),
        ("*Sear for 4 to 5 minutes over medium heat on each side.", [("sear", "per-side")]),
        ("*Fry 5 minutes in oil until brown on each side.", [("fry", "total")]),
        (
            "*Roast 1 hour, *basting every 15 minutes.",
            [("roast", "total"), ("baste", "interval")],
        ),
        ("*Microwave in 30-second bursts.", [("microwave", "interval")]),
        ("*Uncover and continue *baking for 5 minutes.", [("bake", "total")]),
        ("*Make the sauce 2 days ahead.", [("make", "ahead")]),
        ("*Add the peas 5 minutes before the end.", [("add", "ahead")]),
        ("*Cool 10 minutes before *slicing.", [("cool", "total")]),
        ("*Knead the dough. This takes 10 minutes.", [("knead", "total")]),
    ],
)
def test_owner_and_kind(step, expected):
    graph = detailed(step)
    assert [(graph.actions[d.action].verb, d.kind) for d in graph.durations] == expected


def test_alternative_time_is_not_added_to_the_first():
    graph = detailed("*Cook on low for 8 hours, or on high for 4 hours.")
    assert [(d.action, d.min_seconds) for d in graph.durations] == [(0, 8 * HOUR), (None, 4 * HOUR)]


def test_duration_in_a_note_measures_no_action():
    graph = detailed("*Serve. It keeps for 3 days.", notes=[Note(step=0, start=7, end=27)])
    assert [(d.action, d.max_seconds) for d in graph.durations] == [(None, 3 * DAY)]


@pytest.mark.parametrize(
    ("step", "celsius", "subject"),
    [
        ("*Preheat the oven to 200 C.", 200, "oven"),
        ("*Preheat oven to 350 degrees F (175 degrees C).", 175, "oven"),
        ("*Preheat oven to 425°F.", 218, "oven"),
        ("*Heat oven to 180C/160C fan/gas 4.", 180, "oven"),
        ("*Heat oven to fan 160C/conventional 180C.", 180, "oven"),
        ("*Preheat to gas mark 6.", 200, "oven"),
        ("*Bake at 350 degrees.", 177, "oven"),
        ("*Bake at 180 degrees.", 180, "oven"),
        ("*BAKE AT 350 FOR 1 HOUR", 177, "oven"),
        ("*Warm in a 300°F. oven.", 149, "oven"),
        ("*Heat the oil in a Dutch oven to 375°F.", 191, "oil"),
        ("*Grill until a thermometer reads 165°F.", 74, "food"),
        ("*Boil the syrup to 115 °C.", 115, "food"),
        ("*Preheat the grill to 400°F.", 204, None),
        ("*Rotate the pan 180 degrees.", None, None),
        ("*Add 12 c water and 350 g flour.", None, None),
    ],
)
def test_temperature(step, celsius, subject):
    (action,) = detailed(step).actions
    assert (action.temperature_c, action.temperature_of) == (celsius, subject)


@pytest.mark.parametrize(("line", "celsius"), [("2 cups flour", 93), ("250 g flour", 200)])
def test_bare_degrees_follow_the_measures_of_the_recipe(line, celsius):
    assert detailed("*Bake at 200 degrees.", [line]).actions[0].temperature_c == celsius


def test_baking_takes_the_oven_temperature_in_force():
    graph = detailed(
        "*Preheat the oven to 220 C. *Mix. *Roast 10 minutes. *Reduce the heat to 160 C. "
        "*Bake until a thermometer reads 70 C."
    )
    assert [action.temperature_c for action in graph.actions] == [220, None, 220, 160, 160]


@pytest.mark.parametrize(
    ("step", "heats"),
    [
        ("*Melt over medium-high heat.", {"melt": "medium-high"}),
        ("*Fry over moderately low heat.", {"fry": "medium-low"}),
        ("*Warm over a gentle heat.", {"warm": "low"}),
        ("*Cook on Low for 6 hours.", {"cook": "low"}),
        ("*Reduce heat to low, *cover and *simmer.", {"reduce": "low", "simmer": "low"}),
        ("*Beat on high until fluffy.", {}),
        ("*Grill 4 minutes for medium.", {}),
        ("*Put in a medium bowl.", {}),
    ],
)
def test_heat(step, heats):
    assert by_verb(step, "heat") == heats


@pytest.mark.parametrize(
    ("step", "conditions"),
    [
        ("*Bake until golden brown, about 20 minutes.", {"bake": "golden brown"}),
        ("*Bake for 20 minutes, or until set.", {"bake": "set"}),
        ("*Cook, *stirring, until the onion is soft and *drain.", {"cook": "the onion is soft"}),
        ("*Whisk till thick, then *chill.", {"whisk": "thick"}),
        ("*Add the lentil soup.", {}),
    ],
)
def test_until(step, conditions):
    assert by_verb(step, "until") == conditions


@pytest.mark.parametrize(
    ("step", "tools"),
    [
        ("*Stir with a large wooden spoon.", {"stir": ("wooden spoon",)}),
        ("Using tongs, *turn the steak.", {"turn": ("tongs",)}),
        ("Use a fork to *mash the beans.", {"mash": ("fork",)}),
        ("*Use a fork to *mash the beans.", {"mash": ("fork",)}),
        ("*Beat with an electric mixer or a whisk.", {"beat": ("electric mixer", "whisk")}),
        ("*Press with the back of a spoon.", {"press": ("spoon",)}),
        ("*Serve with a scoop of ice cream.", {}),
        ("*Bake until it flakes with a fork.", {}),
    ],
)
def test_tools(step, tools):
    assert by_verb(step, "tools") == tools


@pytest.mark.parametrize(
    ("step", "attended"),
    [
        ("*Bake for 20 minutes.", False),
        ("*Simmer, *stirring occasionally.", False),
        ("*Rest the meat.", False),
        ("*Cook on low for 6 hours.", False),
        ("*Put in the fridge for 2 hours.", False),
        ("*Chop the onion.", True),
        ("*Cook for 2 minutes.", True),
        ("*Simmer, *stirring constantly, for 20 minutes.", True),
    ],
)
def test_attended(step, attended):
    assert detailed(step).actions[0].attended is attended


WORDS = """*Bake *stirring *use . , ( ) - / 0 1/0 ½ 350 999999 a half to or and for every until with
    fork hours h min overnight degrees F ° gas oven low heat İ"""


@given(st.text() | st.lists(st.sampled_from(WORDS.split())).map(" ".join))
@settings(derandomize=True, deadline=None, max_examples=400)
def test_any_text_gives_sound_durations(text):
    graph = detailed(text)
    end = 0
    for duration in graph.durations:
        assert end <= duration.start < duration.end <= len(graph.steps[0])
        assert None in (duration.min_seconds, duration.max_seconds) or (
            duration.min_seconds <= duration.max_seconds
        )
        end = duration.end


@pytest.mark.parametrize(
    ("marked", "verb"),
    [
        ("*Heat the oil over high heat and *pan-fry the fish.", "pan-fry"),
        ("Over high heat, *add 2 tbsp. oil and *fry the fish.", "fry"),
        ("Over high heat, *add 8 oz. beef and approx. 1 c. rice, then *stir-fry.", "stir-fry"),
    ],
)
def test_heat_holds_to_the_end_of_its_sentence(marked, verb):
    assert by_verb(marked, "heat")[verb] == "high"


@pytest.mark.parametrize(
    ("oven", "change", "celsius"),
    [
        ("180C", "With a fan, *reduce the temperature by about 20°C", 180),
        ("350°F", "If the dish is glass, *lower the oven by 25°F (15°C)", 177),
        ("180C", "*Set a fan oven 20 degrees lower", 180),
        ("200C", "*Reduce the oven by 20 degrees", 180),
        ("350 degrees", "*Increase the heat by 25 degrees", 191),
        ("200C", "*Lower the heat to 160C", 160),
    ],
)
def test_a_difference_of_temperature_is_no_setting(oven, change, celsius):
    marked = f"*Preheat the oven to {oven}. {change}. *Bake the cake."
    assert by_verb(marked, "temperature_c")["bake"] == celsius


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("for 25m", [1500]),
        ("for 45s", [45]),
        ("for 30 s", [30]),
        ("for 10-12m", [720]),
        ("for 1h30m", [5400]),
        ("for 1h 15m", [4500]),
        ("for 2 months", [60 * DAY]),
        ("with a 1M tip", []),
        ("as in the 70s", []),
        ("longer at 1500m", []),
        ("with 20 M&Ms and 4 s'mores", []),
    ],
)
def test_times_in_one_letter(text, seconds):
    assert [time.max_seconds for time in detailed(f"*Cook {text}.").durations] == seconds


@pytest.mark.parametrize(
    "marked",
    [
        "Once it has chilled for 25 minutes, *chop it.",
        "At the 25 minute mark, *sprinkle with nuts.",
        "After those two hours, *add the chives.",
    ],
)
def test_a_moment_is_not_how_long_its_action_takes(marked):
    assert [time.kind for time in detailed(marked).durations] == ["interval"]


@pytest.mark.parametrize(
    "marked", ["*Hold in the fridge for an hour.", "*Cook for 20 minutes, until softened."]
)
def test_long_waits_leave_the_cook_free(marked):
    assert detailed(marked).actions[0].attended is False


def test_what_is_put_in_the_oven_until_it_is_done_leaves_the_cook_free():
    graph = interpret("Whisk the eggs. Put them in the oven until set.", ["eggs"])
    assert graph.actions[1].attended is False
