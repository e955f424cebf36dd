"""The state of the kitchen between two actions: which results wait, and what each holds."""

import msgspec

from cookgraph.extractor.segmentation.clause import Mention


class Result(msgspec.Struct, kw_only=True, eq=False, gc=False):
    """What an action leaves: a food, or a place that is ready for one."""

    action: int
    verb: str
    name: str = ""
    principal: bool = False  # whether it holds more than fat, water and seasoning
    foods: frozenset[int] = frozenset()
    words: frozenset[str] = frozenset()  # of the foods in it
    titles: frozenset[str] = frozenset()  # what it has been called: "batter", "strips"
    verbs: frozenset[str] = frozenset()  # all that was done to it
    vessel: Mention | None = None
    appliance: str | None = None  # it is this appliance, heated and empty
    is_place: bool = False
    spare: bool = False  # a remainder, which need never be used
    output: int | None = None  # its index, if the action left two
    maker: int = 0  # the last action that added to it
    alternatives: tuple[int, ...] = ()  # actions that could have left it instead


class Kitchen:
    """The open results, oldest first."""

    def __init__(self) -> None:
        self.open: list[Result] = []

    def foods(self) -> list[Result]:
        """The results that are food, newest first."""
        return [result for result in reversed(self.open) if not result.is_place]

    def at_hand(self) -> Result | None:
        """What the cook is working on. An oven that heats up is not at hand."""
        return next((r for r in reversed(self.open) if not r.appliance), None)
