"""Units of measure: each one's canonical name and its spellings."""

# The first spelling is the canonical one, and an underscore is a space. Plurals are added below.
_MEASURES = """
    tsp teaspoon teaspoonful teasp tspn ts t | tbsp tablespoon tablespoonful tbs tbl tblsp tb
    | dessertspoon dsp | cup cupful c | fl_oz fluid_ounce fl._oz fl.oz floz fluid_oz | pint pt
    | quart qt | gallon gal | ml milliliter millilitre cc | cl centiliter centilitre
    | dl deciliter decilitre | l liter litre ltr | mg milligram | g gram gramme gr gm
    | kg kilogram kilogramme kilo | oz ounce | lb pound
"""
_LENGTHS = "inch | cm centimeter centimetre | mm millimeter millimetre"
_CONTAINERS = """
    can tin | jar | bottle | package pkg pack packet pkt envelope sachet pouch | box | bag | carton
    | container | tub pot | tube | basket punnet | block brick | bar | sleeve | tray | log | loaf
    | piece pc | square | jigger shot | scoop | glass | mug
"""
_PIECES = """
    slice | stick | clove | head | bulb | bunch | sprig | stalk rib | stem | leaf | ear
    | sheet | strip | rasher | link | fillet | cube | wedge | chunk | ball | slab | spear | pod
    | pinch | dash | drop | splash | handful | knob | pat | dollop | drizzle | squeeze | spoonful
    | glug | ladle | serving | recipe batch | part
"""

# Teaspoons or grams in each unit, to add up "1/4 cup plus 2 tablespoons" and "1 lb 4 oz".
_SCALES: tuple[dict[str, float], ...] = (
    {"tsp": 1, "tbsp": 3, "fl oz": 6, "cup": 48, "pint": 96, "quart": 192, "gallon": 768},
    {"g": 1, "kg": 1000, "oz": 28.349523125, "lb": 453.59237},
)


def _plural(word: str) -> str:
    if len(word) == 1:
        return word
    if word.endswith("af"):
        return word[:-1] + "ves"
    return word + ("es" if word.endswith(("ch", "sh", "ss", "x")) else "s")


def _spellings(table: str) -> dict[str, str]:
    entries = [[word.replace("_", " ") for word in entry.split()] for entry in table.split("|")]
    return {form: words[0] for words in entries for word in words for form in (word, _plural(word))}


MEASURES = _spellings(_MEASURES)
LENGTHS = _spellings(_LENGTHS)
CONTAINERS = _spellings(_CONTAINERS)
PIECES = _spellings(_PIECES)
UNITS = MEASURES | LENGTHS | CONTAINERS | PIECES

UNIT_WORDS = frozenset(word.strip(".") for spelling in UNITS for word in spelling.split())
"""Every word of every unit's spellings, in lower case."""


def converted(quantity: float, unit: str, into: str) -> float | None:
    """A quantity in another unit, or None if the two do not measure the same thing."""
    for scale in _SCALES:
        if unit in scale and into in scale:
            return quantity * scale[unit] / scale[into]
    return None
