"""Stems and languages."""

import pytest

from cookgraph.extractor.stages.text.language import is_english
from cookgraph.lexicon.stems import fold, lemma, singular
from cookgraph.records.recipe import Recipe


def pairs(text):
    return dict(pair.split(":") for pair in text.split())


def test_fold():
    assert [fold(word) for word in ("Sauté", "JALAPEÑO", "pure\u0301e")] == [
        "saute",
        "jalapeno",
        "puree",
    ]


def test_singular():
    nouns = pairs("""Tomatoes:tomato berries:berry leaves:leaf olives:olive peaches:peach pies:pie
        cookies:cookie cheeses:cheese glasses:glass couscous:couscous molasses:molasses egg:egg""")
    assert {noun: singular(noun) for noun in nouns} == nouns


def test_lemma():
    verbs = pairs("""baked:bake Sautéed:saute frying:fry fried:fry beaten:beat ground:grind
        chopped:chop shred:shred shredded:shred bring:bring seed:seed seeded:seed added:add
        stirring:stir drizzled:drizzle simmering:simmer seasoned:season chilled:chill mixes:mix
        deglazing:deglaze stir-fried:stir-fry puréed:puree marinated:marinate heated:heat""")
    assert {verb: lemma(verb) for verb in verbs} == verbs


@pytest.mark.parametrize(
    "step",
    [
        "Drain well",
        "Sauté.",
        "BAKE 20 MIN",
        "Serve with pico de gallo y crema.",
        "Flambé crêpes.",
        "Loosen bolts. Raise car. Swap wheel. Tighten bolts.",
        "Log in, then click on the gear icon and choose a new password.",
        "Add the 豆瓣酱 and stir.",
        "",
    ],
)
def test_english(step):
    assert is_english(Recipe(steps=(step,)))


@pytest.mark.parametrize(
    "step",
    [
        "Die Zwiebeln schälen und in Würfel schneiden.",
        "Zwiebeln schneiden.",
        "Mélanger la farine et le sucre.",
        "Mezclar la harina con el azúcar.",
        "Cuocere la pasta in acqua salata per 10 minuti.",
        "Verwarm de oven voor op 180 graden.",
        "Misture a farinha com os ovos.",
        "Blanda mjöl och socker i en skål.",
        "Cebulę pokroić w kostkę i podsmażyć.",
        "Soğanları doğrayın ve yağda kavurun.",
        "Нарезать лук и обжарить.",
        "玉ねぎを切って炒める。",
        "اخلط الدقيق مع السكر",
        "प्याज़ काटें और भूनें",
    ],
)
def test_other_language(step):
    assert not is_english(Recipe(steps=(step,)))
