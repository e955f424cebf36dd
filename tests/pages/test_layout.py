"""Pages without markup: one soup in the layouts that sites use, and pages that are no recipe."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cookgraph.crawler.pages import read_page

FOODS = ("2 tbsp oil", "1 onion, chopped", "500 g peas", "salt and pepper")
STEPS = ("Fry the onion in the oil.", "Add the peas and simmer for 5 minutes.", "Blend and season.")


def each(template, lines):
    return "".join(template.format(line, n=n) for n, line in enumerate(lines, 1))


def page(body, title="Pea soup"):
    return f"""<title>{title} | My kitchen</title><header><h1>My kitchen</h1></header>
    <nav><a href="/i">Ingredients</a><a href="/m">Method</a></nav>
    <article><h1>{title}</h1><p>I first made this in spring, and we loved it.</p>{body}</article>
    <p>Mix things up with our newsletter.</p>
    <div id="comments"><h3>2 comments</h3><ol><li>Add 2 cups of mint, and stir.</ol></div>"""


UL, OL = f"<ul>{each('<li>{}</li>', FOODS)}</ul>", f"<ol>{each('<li>{}</li>', STEPS)}</ol>"
PARAGRAPHS = each("<p>{}</p>", STEPS)
BREAKS = "<br>".join(FOODS)
HEADED = f"<h2>Ingredients</h2>{UL}<h2>Method</h2>{OL}"
CELLS = [food.split(" ", 1) if food[0].isdigit() else ("", food) for food in FOODS]

LAYOUTS = {
    "headings and lists": HEADED,
    "bold labels and breaks": f"""<p><b>You will need:</b><br>{BREAKS}</p>
        <p><b>What to do:</b></p>{PARAGRAPHS}""",
    "one paragraph": f"<p>INGREDIENTS<br>{BREAKS}<br><br>METHOD<br>{each('{n}. {}<br>', STEPS)}",
    "no headings": f"<p>{BREAKS}</p>{PARAGRAPHS}<p>I hope you like it as much as we do!</p>",
    "lists alone": UL + OL,
    "no heading for the method": f"<h3>Ingredients (serves 4)</h3>{UL}{PARAGRAPHS}",
    "a newspaper": f"""<p>Prep <b>5 min</b><br>Serves <b>4</b></p>
        <p>{each("<b>{}</b><br>", FOODS)}</p>{PARAGRAPHS}""",
    "a table": f"""<h2>Ingredients</h2><table><tr><th>Amount<th>Ingredient
        {each("<tr><td>{0[0]}<td>{0[1]}", CELLS)}</table><h2>Preparation</h2>{PARAGRAPHS}""",
    "boxes": f"""<div>Ingredients</div>
        <div>{each("<div><div>{0[0]}</div><div>{0[1]}</div></div>", CELLS)}</div>
        <div>Directions</div><div>{each("<div><div>{n}</div><div>{}</div></div>", STEPS)}</div>""",
    "step headings": f"""<h2>🛒 Ingredients</h2>{UL}<h2>How to make pea soup</h2>
        {each("<h3>Step {n}</h3><p>{}</p><figcaption>Stir well.</figcaption>", STEPS)}""",
    "numbers in circles": f"""<h2>Ingredients</h2>{UL}
        <h2>Steps</h2>{each("<p><span>{n}</span>{}</p>", STEPS)}""",
    "a plug-in's card": f"""<div><h3>Equipment</h3><ul><li>1 blender</ul>
        <h3>Ingredients</h3><button>2x</button><p>US Customary - Metric</p>
        <ul>{each("<li><input type=checkbox><span class=sr-only>tick</span>▢ {}</li>", FOODS)}</ul>
        <p>Cook Mode Prevent your screen from going dark</p>
        <h3>Instructions</h3>{OL}<h3>Notes</h3><p>Freeze it for a month.</p></div>""",
    "the story first": f"""<h2>Ingredients</h2><ul><li>Peas: frozen is fine.<li>Onion: any.</ul>
        <h2>How to make it</h2><p>Fry the onion, then add the peas.</p><h2>Pea soup</h2>{HEADED}""",
    "twice, for two screens": f"<div>{HEADED}</div><div>{HEADED}</div>",
    "tabs": f"""<ul><li><a href=#a>Ingredients</a><li><a href=#b>Method</a></ul>
        <div>{UL}</div><div hidden>{OL}</div>""",
    "the method first": f"<div><h2>Method</h2>{OL}</div><aside><h2>Ingredients</h2>{UL}</aside>",
    "nutrition between": f"""<h2>Ingredients</h2>{UL}
        <h2>Nutrition</h2><ul><li>200 kcal<li>5 g fat<li>3 g sugar<li>1 g salt</ul>
        <h2>Method</h2>{OL}""",
    "a remark after": f"{HEADED}<p>Serve it to friends and tell me what they say!</p>",
    "breaks kept by a style": f"""<h2>Ingredients</h2>
        <p class="whitespace-pre-line">{chr(10).join(FOODS)}</p><h2>Method</h2>
        <p style="white-space: pre-wrap">{chr(10).join(STEPS)}</p>""",
    "spans set as lines": f"""<h2>Ingredients</h2>{each("<span class=ingredient>{}</span>", FOODS)}
        <h2>Method</h2><div>{each("<span class=step>{}</span>", STEPS)}</div>""",
    "buttons to tick": f"""<h2>Ingredients</h2>
        <ul>{each("<li><button role=checkbox>{}</button>", FOODS)}</ul><h2>Method</h2>{OL}""",
    "bullets on one line": f"""<p><b>Ingredients:</b> {each("• {} ", FOODS)}</p>
        <p><b>Method:</b> {each("{n}. {} ", STEPS)}</p>""",
    "appeals among the steps": f"""<h2>Ingredients</h2>{UL}<h2>Method</h2><p>{STEPS[0]}</p>
        <p>Add your email for a free book.</p>{each("<p>{}</p>", STEPS[1:])}
        <p>If you make this, take a photo and tag me!</p>""",
    "preformatted": "\n".join(["<pre>Ingredients:", *FOODS, "", "Directions:", *STEPS, "</pre>"]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_soup(layout):
    (recipe,) = read_page(page(LAYOUTS[layout]), None)
    assert (recipe.title, recipe.ingredients, recipe.steps) == ("Pea soup", FOODS, STEPS)
    assert (recipe.ingredient_groups, recipe.sections) == ((), ())


def test_groups_sections_yield_and_time_are_kept():
    (recipe,) = read_page(
        page(
            f"""<p>Serves 4</p><p>Prep time: 10 mins | Cook time: 1 hour</p>
            <h2>Ingredients</h2><h3>Soup</h3>{UL}<p><b>Croutons</b></p><ul><li>1 slice bread</ul>
            <h2>Method</h2><h3>Soup</h3>{OL}<p>For the croutons:</p><ol><li>Fry the bread.</ol>"""
        ),
        None,
    )
    assert recipe.ingredient_groups == ("Soup",) * 4 + ("Croutons",)
    assert recipe.sections == ("Soup",) * 3 + ("For the croutons",)
    assert (recipe.servings, recipe.stated_minutes) == (4, 70)


@pytest.mark.parametrize(
    "top",
    [
        "<title>Crumbs: Pea Soup</title><h1>Crumbs</h1><h3 class='post-title'>Pea Soup</h3>",
        "<title>Crumbs » Blog » Pea Soup</title><h1><a href='/'>Crumbs</a></h1><h2>Pea Soup</h2>",
        "<title>Pea Soup - Crumbs</title><h3>Crumbs</h3><h1>Pea Soup</h1>",
        "<title>A wet week</title><h1>A wet week</h1><p>It rained.</p><h2>Pea Soup</h2>",
        "<title>Pea Soup</title><h1>Pea Soup</h1><p>It rained.</p><h2>Frozen Peas Are Fine</h2>",
    ],
)
def test_the_title_is_the_dishs_and_not_the_sites_or_the_storys(top):
    assert [recipe.title for recipe in read_page(top + HEADED, None)] == ["Pea Soup"]


@pytest.mark.parametrize(("title", "found"), [("Pea soup", [(FOODS, STEPS)]), ("Soups", [])])
def test_a_scripts_data_is_read_only_for_the_pages_own_dish(title, found):
    data = {"props": {"item": {"name": "Pea soup", "ingredients": FOODS, "method": STEPS}}}
    html = page(f'<script type="application/json">{json.dumps(data)}</script>', title)
    assert [(recipe.ingredients, recipe.steps) for recipe in read_page(html, None)] == found


TOAST = "<p>2 slices bread<br>10 g butter</p><p>Toast the bread and spread it with the butter.</p>"


def test_a_column_of_recipes_gives_one_record_each():
    body = f"<h2>Pea soup</h2><p>{BREAKS}</p>{PARAGRAPHS}<h2>Buttered toast</h2>{TOAST}"
    soup, toast = read_page(page(body, "Two quick lunches"), None)
    assert (soup.title, soup.steps) == ("Pea soup", STEPS)
    assert (toast.title, toast.ingredients) == ("Buttered toast", ("2 slices bread", "10 g butter"))


def test_a_part_with_a_list_and_method_of_its_own_stays_in_the_recipe():
    (recipe,) = read_page(page(f"{HEADED}<h3>For the toast</h3>{TOAST}"), None)
    assert recipe.ingredient_groups == (None,) * 4 + ("For the toast",) * 2
    assert recipe.sections == (None,) * 3 + ("For the toast",)


NO_RECIPES = {
    "an index": each('<li><a href="/{n}">{n}0 minute {}</a>', ["egg cups", "pound cake", "soup"]),
    "a round-up": each(
        "<h2>{n}. {}</h2><p>Mix, bake and serve: 2 cups of joy.</p>", ["Pie", "Tart"]
    ),
    "tips": f"<h2>How to cook better</h2>{OL}",
    "a shopping list": f"<h2>Shopping list</h2>{UL}<p>See you at the market.</p>",
    "an essay on foods": """<h2>Ingredients</h2><ul><li>Miso<li>Tahini</ul>
        <h2>Why we love them</h2><p>Add miso to tahini.</p>""",
    "a product": """<h2>Ingredients</h2><p>Water, oats, salt</p>
        <h2>Directions</h2><p>Shake well and serve.</p>""",
    "a shelf": """<h2>You will need</h2><ul><li>2 planks<li>8 screws</ul>
        <h2>Instructions</h2><ol><li>Cut the planks.<li>Put in the screws.</ol>""",
    "a conversion chart": """<ul><li>1 cup = 240 ml<li>1 tbsp = 15 ml<li>1 tsp = 5 ml</ul>
        <p>Fill the cup and scrape it level.</p>""",
    "a meal plan": """<h2>Monday</h2><ul><li>2 eggs<li>1 cup rice</ul>
        <h2>Tuesday</h2><ul><li>1 cup oats<li>2 slices ham</ul>""",
    "a chart of weights": """<ul><li>1 cup flour = 125 g<li>1 cup sugar = 200 g</ul>
        <h2>How to</h2><ol><li>Spoon the flour into the cup.<li>Sift the sugar.</ol>""",
    "a seed bed": """<h2>You will need</h2><ul><li>5 litres compost<li>2 cups grit</ul>
        <h2>Method</h2><ol><li>Mix the compost and grit.<li>Water it all season.</ol>""",
    "a week's shopping": f"<h2>Shopping list</h2>{UL}<h2>Monday</h2><p>Fry onion and peas.</p>",
    "a diary": f"{UL}<p>I buy an onion and fry it with peas, which is odd.</p>",
    "a paywall": f"<h2>Ingredients</h2>{UL}<h2>Method</h2><p>Subscribe and add this one.</p>",
    "a recipe in the comments": f"<div class='comments-area'>{HEADED}</div>",
}


@pytest.mark.parametrize("kind", NO_RECIPES)
def test_a_page_without_a_recipe_yields_none(kind):
    assert read_page(page(NO_RECIPES[kind], "This week"), None) == []


PIECES = [
    *(
        f"<{slash}{tag}>"
        for tag in ("ul", "ol", "li", "p", "h2", "b", "a", "pre")
        for slash in ("", "/")
    ),
    *("Ingredients", "Method", "Sauce:", "1.", "2", "\x00", "\ud800", *FOODS, *STEPS),
    '<div itemtype="Recipe">',
    '<p itemprop="recipeInstructions">',
    '<p itemprop="recipeIngredient">',
    '<script type="application/ld+json">{"@type":"Recipe","ingredients":"500 g peas"}</script>',
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_jumble_gives_sound_recipes_or_none(pieces):
    for recipe in read_page("".join(pieces), None):
        assert recipe.steps
        assert all(line.strip() for line in recipe.ingredients + recipe.steps)
        assert len(recipe.sections) in (0, len(recipe.steps))
        assert len(recipe.ingredient_groups) in (0, len(recipe.ingredients))


@pytest.mark.parametrize(
    "first", ["In a large pan combine oil and water.", "Make a paste by pounding the onion."]
)
def test_a_first_step_that_opens_with_no_usual_verb_is_kept(first):
    body = f"<h2>Ingredients</h2>{UL}<h2>Method</h2><p>{first}</p>{PARAGRAPHS}"
    assert read_page(page(body), None)[0].steps == (first, *STEPS)
