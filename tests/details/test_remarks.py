import pytest

import cookgraph

BAKE = "Bake the cake at 180 C for 40 minutes."


@pytest.mark.parametrize(
    ("remark", "mode"),
    [
        ("To reheat, bake the cake for 10 minutes.", "make-ahead"),
        ("Store the cake in a tin for up to a week.", "make-ahead"),
        ("Alternatively, steam the cake for an hour.", "alternative"),
        ("If it is still pale, broil it.", "alternative"),
        ("If it is dry, brush it with milk.", "optional"),
        ("Cool the cake for 10 minutes.", "required"),
    ],
)
def test_a_remark_has_a_mode_that_a_cook_passes_over(remark, mode):
    bake, *others = cookgraph.interpret([BAKE, remark], ["1 cake"]).actions
    assert (bake.mode, {action.mode for action in others}) == ("required", {mode})


def test_the_second_of_two_versions_is_an_alternative():
    steps = [
        "For the oven version, bake the beef for 2 hours.",
        "For the slow cooker version, cook the beef on low for 8 hours.",
    ]
    modes = [action.mode for action in cookgraph.interpret(steps, ["1 lb beef"]).actions]
    assert modes == ["required", "alternative"]


def test_a_final_stretch_is_a_time_of_its_own_and_the_final_one_is_a_moment():
    def kind(words):
        graph = cookgraph.interpret(f"{BAKE} Uncover it for {words} 10 minutes.", ["1 cake"])
        return graph.durations[-1].kind

    assert (kind("a final"), kind("the final")) == ("total", "interval")
