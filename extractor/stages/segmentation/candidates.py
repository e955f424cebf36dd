"""The lines that each food phrase could name, scored before any phrase takes one."""

from itertools import pairwise

from cookgraph.extractor.stages.ingredients import is_catalogued
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention
from cookgraph.extractor.stages.segmentation.collectives import same_title
from cookgraph.extractor.stages.segmentation.pantry import (
    EXACT,
    HEAD,
    LOOSE,
    Pantry,
    Scores,
    has_same_amount,
)
from cookgraph.lexicon import nouns_with, verbs_with

_PIECES = nouns_with("piece")
_FLAVOURS = frozenset({"herb", "seasoning", "spice"})
_TASTING = verbs_with("tastes")


class Candidates:
    """A recipe's food phrases in order, with their scores. Finding them types every mention."""

    def __init__(self, clauses: list[Clause], pantry: Pantry) -> None:
        self.pantry = pantry
        self.listed = len(pantry.lines)
        self.found: list[tuple[Clause, Mention, Scores]] = []
        self.best = [(0.0, 0)] * self.listed  # each line's best score, and where it last has it
        found, best, type_of = self.found, self.best, pantry.nouns.type_of
        for clause in clauses:
            for mention in clause.mentions:
                if mention.type == "food" or mention.head == "surface":
                    mention.type = type_of(mention)
                unrelated = pantry.keys.isdisjoint(mention.keys) or mention.vague
                scores = {} if unrelated else pantry.scores(mention)
                if mention.type != "food" and not (
                    (scores or " " in mention.name) and self._is_food_after_all(mention, scores)
                ):
                    continue
                if mention.head == "pepper":
                    scores = self.without_wrong_pepper(clause, mention, scores)
                mention.type, mention.scores = "food", scores
                for line, score in scores.items():
                    if score >= best[line][0]:
                        best[line] = (score if score < EXACT else EXACT, len(found))
                found.append((clause, mention, scores))

    def _is_food_after_all(self, mention: Mention, scores: Scores) -> bool:
        """A food's full name outweighs the usual class of its noun: "lasagne sheets"."""
        may_be_compound = mention.role == "dobj" and mention.type == "other" and " " in mention.name
        if may_be_compound and len(mention.words) > 1 and is_catalogued(mention.name):
            return True
        if not scores:
            return False
        shape = mention.head in _PIECES and mention.preposition in ("into", "in")
        needed = HEAD + 1 if shape or mention.type == "location" else HEAD
        best = max(scores.values())
        is_spelled_out = len(mention.words) > 1 and best > HEAD and not shape
        return best >= needed and (is_spelled_out or self.share_listed(mention) > 0.02)

    def without_wrong_pepper(self, clause: Clause, mention: Mention, scores: Scores) -> Scores:
        """Scores less the wrong pepper: "peppers" are no spice, "salt and pepper" no vegetable."""
        if mention.words != ("pepper",):
            return scores
        after_salt = any(a.head == "salt" and b is mention for a, b in pairwise(clause.mentions))
        if not (mention.plural or after_salt):
            return scores
        wrong, lines = "spice" if mention.plural else "vegetable", self.pantry.lines
        return {i: score for i, score in scores.items() if wrong not in lines[i].naming.classes}

    def share_listed(self, mention: Mention) -> float:
        """How often recipes that have the phrase's noun also list it."""
        return self.pantry.nouns.listed.get(mention.head, 1.0)

    def named_later(self, line: int, better_than: float, position: int) -> bool:
        """Whether a phrase after `position` names a line best, and with a higher score."""
        score, where = self.best[line] if line < self.listed else (0, 0)
        return where > position and score > better_than

    def likeliest(self, clause: Clause, scores: dict[int, float]) -> int:
        """Among lines of one name, that of this section, then that beside the clause's others."""
        if len(scores) == 1:
            return next(iter(scores))
        if not any(self.pantry.groups):
            return max(scores, key=scores.__getitem__)
        group_of = self.pantry.group_of
        company = {
            group_of(max(others, key=others.__getitem__))
            for mention in clause.mentions
            if (others := self.pantry.scores(mention)) and others.keys().isdisjoint(scores)
        }

        def rank(i: int) -> tuple[float, int]:
            in_section = same_title(clause.section, group_of(i))
            return scores[i] + 1.5 * in_section + 0.4 * (group_of(i) in company), -i

        return max(scores, key=rank)

    def best_offer(self, line: int) -> Mention | None:
        """The first of the phrases that would do best for a line that none has taken."""
        offers = [
            (offer, -position)
            for position, (clause, mention, scores) in enumerate(self.found)
            if (offer := self._offer(clause, mention, scores, line))
        ]
        return self.found[-max(offers)[1]][1] if offers else None

    def _offer(self, clause: Clause, mention: Mention, scores: Scores, line: int) -> float:
        """How well a phrase that may already have its line would do for one more; 0 if not."""
        lines, naming = self.pantry.lines, self.pantry.lines[line].naming
        if line in scores:
            rivalled = max(scores.values()) > scores[line] + 1
            several = mention.plural and mention.head in naming.classes
            same_noun = len(mention.words) == 1 and mention.head in naming.heads
            food = lines[line].food
            measured = food.unit and has_same_amount(mention, food)
            fits = not rivalled or several or same_noun or measured or scores[line] >= EXACT
            return scores[line] + bool(mention.foods) if fits else 0
        if mention.words in (("seasoning",), ("spice",)) and clause.verb not in _TASTING:
            return LOOSE if mention.plural and naming.classes & _FLAVOURS else 0
        # A list without its commas: "the flour cocoa and salt".
        spare = naming.words.intersection(mention.words[:-1])
        if spare and mention.foods and spare.difference(*(lines[i].words for i in mention.foods)):
            return LOOSE - 1
        return 0
