"""What a model has learned about cooking, in the form that a database takes."""

import msgspec


class Fact(msgspec.Struct, frozen=True):
    """One learned relationship, with the count behind its probability."""

    subject: str
    object: str
    probability: float
    support: int


class Knowledge(msgspec.Struct, frozen=True, kw_only=True):
    """The learned relationships of the model whose content hash is `model`."""

    model: str
    signatures: tuple[Fact, ...]  # verb, signature
    locations: tuple[Fact, ...]  # verb, place
    composites: tuple[Fact, ...]  # food, the word for something made of it
    precedes: tuple[Fact, ...]  # verb, later verb
