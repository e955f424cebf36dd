"""Graphs built by hand, so that their pictures do not depend on a model."""

from cookgraph.records.graph import Action, ActionGraph, Argument, Food, Note, Span

MARKUP = '<script>alert(1)</script><img src=x onerror="alert(2)"> & "quotes" \\N ]]> {{7*7}}'
CONTROLS = "\x1b[2J\x1b]0;title\x07\x00\x9b\u202e\r\n"


def food(words, origin=None, foods=(), role="dobj"):
    """An argument. Words in round brackets are implicit."""
    return role, "food", words, origin, tuple(foods)


def place(words, origin=None):
    return "pp", "location", words, origin, ()


def sketch(ingredients, *steps, title="Test", **fields):
    """Each step is one action, as its text, its vessel and its arguments; or just a note."""
    actions, notes = [], []
    for number, step in enumerate(steps):
        if isinstance(step, str):
            notes.append(Note(step=number, start=0, end=len(step)))
        else:
            actions.append(_action(number, *step))
    spans = [(i, s) for i, a in enumerate(actions) for arg in a.arguments for s in arg.spans]
    return ActionGraph(
        title=title,
        ingredients=tuple(ingredients),
        steps=tuple(step if isinstance(step, str) else step[0] for step in steps),
        format=1,
        model="sketch",
        foods=tuple(Food(name=line.split()[-1], listed=True) for line in ingredients),
        actions=tuple(actions),
        flows=tuple((span.origin, i) for i, span in spans if span.origin is not None),
        uses=tuple((index, i) for i, span in spans for index in span.foods),
        notes=tuple(notes),
        **fields,
    )


def _action(step, text, vessel, *arguments):
    def argument(role, type, words, origin, foods):
        start = None if words.startswith("(") else text.index(words)
        end = start and start + len(words)
        span = Span(start=start, end=end, name=words.strip("()"), origin=origin, foods=foods)
        return Argument(role=role, type=type, spans=(span,))

    verb = text.split()[0].rstrip(".")
    return Action(
        step=step,
        start=0,
        end=len(verb),
        clause_start=0,
        clause_end=len(text),
        verb=verb.lower(),
        mode="required",
        signature="{DOBJ}",
        arguments=tuple(argument(*fields) for fields in arguments),
        locations=(vessel,) if vessel else (),
    )


MUFFINS = sketch(
    ["2 cups flour", "1 cup milk", "1 leek"],
    ("Preheat the oven.", "oven", place("oven")),
    ("Sift the flour.", "bowl", food("flour", foods=[0])),
    ("Warm the milk.", "pan", food("milk", foods=[1])),
    ("Pour the milk into the flour.", "bowl", food("milk", 2), food("flour", 1, role="pp")),
    ("Bake.", "bowl", food("(batter)", 3), place("(oven)", 0)),
    "Enjoy them warm!",
    title="Muffins",
    id="muffins",
)


def holding(text, **fields):
    """A graph with this text wherever a recipe can put any."""
    return sketch(
        [f"1 {text}"],
        (f"Mix {text} well.", text, food(text, foods=[0])),
        ("Bake.", None, food(f"(a {text} b)", 0), place(f"(a {text} b)")),
        text,
        title=text,
        sections=(text, None, None),
        tags=(text,),
        **{"url": f"javascript:{text}", **fields},
    )
