"""One small recipe, for the tests to write in every format."""

import io
import zipfile

FOODS = ("2 slices bread", "1 tbsp butter, softened")
STEPS = ("Toast the bread.", "Spread it with the butter.")
TOAST = ("Toast", FOODS, STEPS)


def text_of(recipe):
    return recipe.title, recipe.ingredients, recipe.steps


def as_object(title="Toast", **more):
    return {"name": title, **more, "ingredients": FOODS, "directions": STEPS}


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()
