"""Whether a recipe is in English.

Recipes can be a few words long ("Drain well") and full of foreign dishes, so a text counts as
English until there is evidence against it.
"""

import re

from cookgraph.lexicon.stems import fold, word_set
from cookgraph.records.recipe import Recipe

# Neither list holds a word that is common on the other side: "in", "a", "to", "pour", "die".
_ENGLISH = word_set("""
    the and with into until then from about each when your you it its this that them are be will
    if or not up out off down all some onto after before while well should through together aside
    add mix stir bake cook serve heat preheat place put remove combine drain boil simmer fry saute
    flambe puree chop cut whisk beat season cover cool chill let make melt spread sprinkle slice
    toss roast blend bring set wash peel garnish enjoy fold knead rinse shake strain fill open
    close turn take press use hot cold bowl flour sugar egg eggs milk cream cheese chicken onion
    oil
""")
# Small words and cooking verbs of the commoner languages that are written in Latin letters.
_FOREIGN = word_set("""
    und der das den dem mit ein eine einen einem im auf zu zum bis oder fur etwas dann lassen
    geben minuten schneiden kochen backen braten ruhren mischen servieren waschen schalen alles
    het een en van voor aan tot toe voeg op de laat roer bak snijd kook meng
    le la les et du des dans une un avec sur puis faire pendant ajouter ajoutez melanger melangez
    cuire laisser couper servir egoutter el los las y con una que hasta por para del se minutos
    mezclar agregar anadir cocinar cortar hornear batir freir hervir il lo gli di e della nel
    nella che fino poi minuti aggiungere aggiungete cuocere mescolare tagliare scolare servire uma
    com em os ao na misture adicione coloque deixe si cu pe din pentru amb els
    och og med att av ett minuter minutter ja lisaa sekoita kunnes minuuttia es az egy majd hozza
    percig ve bir ile icin kadar dakika ekleyin sie oraz przez minut dodac dodaj wymieszac z ze
    nebo pridame dan dengan hingga sampai lalu yang masukkan aduk ang ng mga va cho vao voi phut
""")
_WORD = re.compile(r"[^\W\d_]+")
_LAST_LATIN = "\u036f"  # Vietnamese letters come later, but fold to earlier ones
_SAMPLE = 1200  # characters
_LONGEST_SILENCE = 40  # words of English without one from the list above
_ENOUGH = 5  # different English words in a text that has no foreign one


def is_english(recipe: Recipe) -> bool:
    """Whether the steps of a recipe are in English, or too few words to tell."""
    text = " ".join(step[:_SAMPLE] for step in recipe.steps[:40])[:_SAMPLE]
    opening = set(text[:200].lower().split())
    if len(opening & _ENGLISH) >= _ENOUGH and opening.isdisjoint(_FOREIGN):
        return True
    words = _WORD.findall(fold(text))
    letters = "".join(words)
    if not letters.isascii() and 2 * sum(sign > _LAST_LATIN for sign in letters) > len(letters):
        return False
    english = sum(word in _ENGLISH for word in words)
    foreign = sum(word in _FOREIGN for word in words)
    if english:
        return foreign < english + 3
    accented = sum(not word.isascii() for word in _WORD.findall(text))
    return len(words) < _LONGEST_SILENCE and 6 * (foreign + max(accented - 1, 0)) <= len(words)
