"""Recipes marked up in the HTML itself, and recipe-scrapers' rules for a site."""

import pytest

from cookgraph.crawler.pages import read_page

MICRODATA = """<div itemscope itemtype="http://schema.org/Recipe">
<p itemprop="author" itemscope itemtype="http://schema.org/Person"><b itemprop="name">Me</b></p>
<a itemprop="name">Home</a><h2 itemprop="name">Toast</h2>
<meta itemprop="totalTime" content="PT5M"><i itemprop="recipeYield">2</i>
<span itemprop="recipeIngredient">2 slices <a href="/bread">bread</a></span>
<div itemscope itemtype="http://schema.org/ItemList">
<div itemprop="ingredients"><div>10 g</div><div>butter</div></div></div>
<div itemprop="recipeInstructions"><h3>Directions</h3>Toast the bread.<br><br>Butter it.
<h3>Notes</h3>Old bread is best.</div>
</div>"""
NESTED_STEPS = MICRODATA.partition('<div itemprop="recipeInstructions"')[0] + "".join(
    f'<li itemprop="recipeInstructions" itemscope itemtype="https://schema.org/HowToStep">'
    f'<span itemprop="position">{n}</span><b itemprop="name">Step {n}</b>'
    f'<p itemprop="text">{text}</p></li>'
    for n, text in enumerate(["Toast the bread.", "Butter it."], 1)
)
RDFA = MICRODATA.replace("itemscope itemtype", "typeof").replace("itemprop", "property")
HRECIPE = """<div class="post hrecipe"><h2 class="fn">Toast</h2>
<i class="duration">5 minutes</i> <i class="yield">2</i>
<p class="ingredient">2 slices bread</p><p class="ingredient">10 g butter</p>
<ol class="instructions"><li>Toast the bread.<li>Butter it.</ol></div>"""


@pytest.mark.parametrize("html", [MICRODATA, NESTED_STEPS, RDFA, HRECIPE], ids=range(4))
def test_each_syntax_gives_the_same_recipe(html):
    (recipe,) = read_page(html, None)
    assert (recipe.title, recipe.servings, recipe.stated_minutes) == ("Toast", 2, 5)
    assert recipe.ingredients == ("2 slices bread", "10 g butter")
    assert recipe.steps == ("Toast the bread.", "Butter it.")


def test_two_scopes_are_two_recipes():
    html = MICRODATA + MICRODATA.replace(">Toast<", ">Rusks<")
    assert [recipe.title for recipe in read_page(html, None)] == ["Toast", "Rusks"]


def test_a_site_with_rules_is_read_by_them(monkeypatch):
    import recipe_scrapers

    class Rules(recipe_scrapers.AbstractScraper):
        host = classmethod(lambda _: "food.test")

        def title(self):
            return self.soup.b.text

        def ingredients(self):
            return [self.soup.i.text]

        def instructions(self):
            return self.soup.q.text

    monkeypatch.setitem(recipe_scrapers.SCRAPERS, "food.test", Rules)
    html = "<q>Char it</q><b>Toast</b><h2>Ingredients</h2><i>bread</i>"
    (recipe,) = read_page(html, "https://food.test/toast")
    assert (recipe.title, recipe.ingredients, recipe.steps) == ("Toast", ("bread",), ("Char it",))
    assert read_page(html, "https://other.test/toast") == []
