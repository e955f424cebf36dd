"""Events and parameters written by hand, or drawn at random."""

import random

from cookgraph.extractor.stages.connections.ibm_model1 import NULL, ModelOne
from cookgraph.extractor.stages.connections.paper.events import Event, Slot, Sort
from cookgraph.extractor.stages.connections.paper.origin import KINDS
from cookgraph.extractor.stages.connections.paper.parameters import Parameters
from cookgraph.extractor.stages.connections.paper.raw_food import RAW
from cookgraph.extractor.stages.connections.paper.verb_signature import NAMES
from cookgraph.extractor.stages.segmentation.clause import Mention

VERBS = ["add", "bake", "mix", "pour", "preheat"]
FOODS = ["egg", "flour", "milk", "oil", "salt"]
WORDS = [*FOODS, "batter", "dough", "mixture"]
PLACES = ["bowl", "oven", "pan", "tin"]


def mention(text, role="dobj", **fields):
    words = tuple(text.split())
    blank = {"start": 0, "end": 0, "phrase": 0, "preposition": None, "vague": False}
    return Mention(role=role, words=words, head=words[-1], text=text, **blank | fields)


def raw(text, role="dobj"):
    return Slot(role, Sort.INGREDIENT, mention(text, role))


def food(text, role="dobj", **fields):
    return Slot(role, Sort.FOOD, mention(text, role, **fields))


def place(text, role="pp", **fields):
    return Slot(role, Sort.PLACE, mention(text, role, **fields))


def event(verb, *written):
    """A verb with its written spans, and the implicit ones that those leave room for."""
    objects = [] if any(slot.role == "dobj" for slot in written) else [Slot("dobj", Sort.IMPLICIT)]
    foods = [slot.mention.head for slot in written if slot.sort <= Sort.FOOD]
    places = [slot.mention.head for slot in written if slot.sort == Sort.PLACE]
    slots = (*written, *objects, Slot("pp", Sort.IMPLICIT))
    return Event(verb, slots, tuple(dict.fromkeys(foods)), [*places, ""][0])


def parameters(signatures=(), lengths=(), raw_words=(), places=(), composites=()):
    tables = map(dict, (signatures, lengths, raw_words, places))
    return Parameters.of(*tables, ModelOne(dict(composites)))


def random_problem(seed, size, foods=FOODS):
    """A recipe of `size` events, and a model."""
    draw = random.Random(seed)

    def slot():
        role = draw.choice(["dobj", "pp"])
        words = " ".join(draw.sample(WORDS, draw.randint(1, 2)))
        return draw.choice(
            [
                raw(draw.choice(foods), role),
                food(words, role, again=draw.choice([(), (0,)])),
                place(draw.choice(PLACES), role, article=draw.choice(["a", "the", "the"])),
            ]
        )

    def counts(conditions, outcomes):
        return {(c, o): 100 * draw.random() ** 4 for c in conditions for o in outcomes}

    events = [
        event(draw.choice(VERBS), *(slot() for _ in range(draw.randint(0, 3)))) for _ in range(size)
    ]
    return events, parameters(
        signatures=counts(VERBS, NAMES),
        lengths=counts(KINDS, "1234"),
        raw_words=counts([RAW], WORDS),
        places=counts(VERBS, PLACES),
        composites={w: {f: draw.random() ** 6 for f in [NULL, *foods]} for w in WORDS[2:]},
    )
