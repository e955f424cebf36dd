"""Which noun phrase brings in which ingredient.

The phrases are read in order, and the first to name a line takes it. A later one names it
`again`, and then means whatever holds it by now, unless the line is shared out ("the remaining
oil"). Lines that are left over go to the phrase that names them best.
"""

import re

from cookgraph.extractor.stages.ingredients import is_catalogued, is_known_food, kinds
from cookgraph.extractor.stages.segmentation.candidates import Candidates
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention
from cookgraph.extractor.stages.segmentation.collectives import collected
from cookgraph.extractor.stages.segmentation.pantry import (
    EXACT,
    NAME,
    Pantry,
    Scores,
    has_same_amount,
    line_for,
)
from cookgraph.extractor.stages.segmentation.unlisted import (
    FROM_THE_TAP,
    MOSTLY_MADE,
    OFTEN_MADE,
    UnlistedFoods,
    is_taken_out,
)
from cookgraph.lexicon import nouns_with
from cookgraph.records.graph import Food
from cookgraph.records.recipe import Recipe

_PIECES = nouns_with("piece")
_DERIVED = nouns_with("derived")
_LEFT_OUT = frozenset({"except", "without"})
_ALL_BUT = re.compile(r"(?:everything|ingredients) but (?:(?! (?:in|into|to|with) )[^.;])*$")
_LIST_REACH = 200  # characters of "all the ingredients but the milk, eggs and ..."
_COUNT_REACH = len("next thirteen ")  # "next" may have been read as an adverb


def match_ingredients(recipe: Recipe, clauses: list[Clause], pantry: Pantry) -> None:
    """Give every mention its `type`, `foods` and `again`. Unlisted foods join the pantry."""
    _Matcher(recipe, clauses, pantry).run()


class _Matcher:
    def __init__(self, recipe: Recipe, clauses: list[Clause], pantry: Pantry) -> None:
        self.recipe = recipe
        self.pantry = pantry
        self.listed = len(pantry.lines)
        self.entered: dict[int, bool] = {}  # line: whether some of it is left
        self.earlier = 0  # how many of those entered before the clause at hand
        self.unlisted_keys: set[str] = set()
        self.unlisted = UnlistedFoods(recipe, clauses, pantry)
        self.candidates = Candidates(clauses, pantry)
        self.found, self.best = self.candidates.found, self.candidates.best

    def run(self) -> None:
        previous = None
        has_but = " but " in " ".join(self.recipe.steps)
        for position, (clause, mention, scores) in enumerate(self.found):
            if clause is not previous:
                previous, self.earlier = clause, len(self.entered)
            if mention.preposition in _LEFT_OUT or (
                has_but and self._follows_all_but(clause, mention)
            ):
                mention.left_out = True
            elif mention.head and mention.head != "ingredient":
                if self.unlisted_keys:
                    scores = self._with_unlisted(clause, mention, scores)
                for line, score in scores.items():
                    if score < EXACT and self._is_another_food(clause, mention, line, score):
                        scores = {**scores}
                        del scores[line]
                if not (scores and self._match(clause, mention, scores, position)):
                    self._match_unlisted(clause, mention, scores, position)
            elif mention.head or (not position and self._says(clause, mention, "everything")):
                self._take(mention, self._collected(clause, mention, position))
        self._place_leftovers()

    def _with_unlisted(self, clause: Clause, mention: Mention, scores: Scores) -> Scores:
        """A phrase's scores, with those for the unlisted foods that have entered since."""
        if self.unlisted_keys.isdisjoint(mention.words) and mention.name not in self.unlisted_keys:
            return scores
        return self.candidates.without_wrong_pepper(clause, mention, self.pantry.scores(mention))

    def _is_another_food(self, clause: Clause, mention: Mention, i: int, score: float) -> bool:
        """Whether a phrase only shares a word with a line: "butter" and "peanut butter"."""
        name, line = mention.name, self.pantry.lines[i]
        if name == "pepper" and "vegetable" in line.naming.classes and not mention.plural:
            return any(other.head == "salt" for other in clause.mentions)
        if i >= self.listed or self.best[i][0] <= score + 1:
            return False  # no phrase names the line better
        if name in line.naming.classes or not (
            is_catalogued(name) and is_known_food(line.food.name)
        ):
            return False
        if "and" in line.words or (
            mention.head in _DERIVED and line.naming.heads.isdisjoint(_DERIVED)
        ):
            return False
        beside = self.found[self.best[i][1]][0] is clause
        if line.food.name in kinds(name):  # "brown sugar" and "sugar"
            return beside and mention.head not in _PIECES and not mention.article
        return beside or " " in name or not (i in self.entered or mention.plural or mention.article)

    def _says(self, clause: Clause, mention: Mention, word: str) -> bool:
        return self.recipe.steps[clause.step][mention.start : mention.end].lower() == word

    def _follows_all_but(self, clause: Clause, mention: Mention) -> bool:
        text = self.recipe.steps[clause.step]
        start = max(clause.end, mention.start - _LIST_REACH)
        return bool(_ALL_BUT.search(text, start, mention.start))

    def _unused(self) -> list[int]:
        lines = self.pantry.lines
        return [i for i in range(self.listed) if i not in self.entered and lines[i].food.name]

    def _collected(self, clause: Clause, mention: Mention, position: int) -> list[int]:
        unused = self._unused()
        unnamed = [i for i in unused if not self.candidates.named_later(i, NAME - 0.5, position)]
        start = max(mention.start - _COUNT_REACH, min(clause.end, mention.start))
        text = self.recipe.steps[clause.step][start : mention.end]
        latest = next(reversed(self.entered), -1)
        return collected(mention, text, clause.section, self.pantry, unused, unnamed, latest)

    def _take(self, mention: Mention, lines: list[int]) -> None:
        mention.foods += tuple(lines)
        for i in lines:
            line = self.pantry.lines[i]
            in_part = mention.portion or (
                mention.quantity and not has_same_amount(mention, line.food)
            )
            self.entered[i] = bool(in_part) or line.divided or mention.head not in line.words

    def _match(
        self, clause: Clause, mention: Mention, scores: dict[int, float], position: int
    ) -> bool:
        if len(scores) == 1:  # the usual case, in short
            ((line, score),) = scores.items()
            if line not in self.entered:
                if taken := self._may_take(mention, line, score, position):
                    self._take(mention, [line])
                return taken
            if not (mention.portion or mention.quantity):
                mention.again = (line,)
                return True
        old = {i: score for i, score in scores.items() if i in self.entered}
        best_old = max(old.values(), default=0.0)
        fresh = {
            i: score
            for i, score in scores.items()
            if i not in old
            and score >= best_old - 0.5
            and self._may_take(mention, i, score, position)
        }
        if fresh and not (best_old and self._refers_back(mention, max(fresh.values()) - best_old)):
            self._take(mention, [self.candidates.likeliest(clause, fresh)])
        elif old:
            lines = [i for i, score in old.items() if score > best_old - 0.5]
            left = [i for i in lines if self.entered[i]]
            if mention.portion == "more" or (left and self._wants_a_share(mention)):
                self._take(mention, (left or lines)[-1:])
            else:
                mention.again = tuple(lines)
        return bool(fresh or old)

    def _refers_back(self, mention: Mention, lead: float) -> bool:
        """Whether "the cooked onion" means one that entered, although another line is unused."""
        return lead < 1 and bool(mention.participles or mention.portion == "reserved")

    def _wants_a_share(self, mention: Mention) -> bool:
        if mention.portion == "reserved" or (mention.participles and not mention.portion):
            return False
        return bool(mention.portion or mention.quantity)

    def _may_take(self, mention: Mention, line: int, score: float, position: int) -> bool:
        """Whether a phrase that names an unused line means it, and not something already made."""
        share = self.candidates.share_listed(mention)
        if share >= OFTEN_MADE and score >= NAME:
            return True
        if share < MOSTLY_MADE and self.entered and mention.head not in FROM_THE_TAP:
            measured = self.pantry.lines[line].food.quantity is not None
            if not measured and mention.quantity is None and not mention.portion:
                return False
        by_class = mention.head in self.pantry.lines[line].naming.classes and not mention.plural
        doubtful = (score < NAME and not by_class) or share < OFTEN_MADE
        return not (doubtful and self.candidates.named_later(line, score, position))

    def _match_unlisted(
        self, clause: Clause, mention: Mention, scores: Scores, position: int
    ) -> None:
        if mention.words[-1] == "mixture":
            return
        nicknamed = self.candidates.without_wrong_pepper(
            clause, mention, self.pantry.by_nickname(mention)
        )
        called = {i: s for i, s in nicknamed.items() if i in self.entered or self.best[i][0] < NAME}
        if called and self._match(clause, mention, called, position):
            return
        name = mention.name
        if not name or not self.unlisted.brings_in(
            clause, mention, name, self.entered, self.earlier
        ):
            return
        if not scores and " " in name:  # "the pizza dough" can only be the listed crust
            lines = self.pantry.lines
            scores = {i: s for i, s in nicknamed.items() if name in lines[i].naming.nicknames}
        if scores:  # nothing made explains "the fish", so it is the cod, though that is named later
            self._take(mention, [self.candidates.likeliest(clause, scores)])
        elif not (self.entered or self.listed) or not is_taken_out(clause, mention):
            name = "bell pepper" if name == "pepper" and mention.plural else name
            food = Food(name=name, listed=False, kind_of=kinds(name))
            line = line_for(food, mention.text)
            self.unlisted_keys.update(line.keys)
            self._take(mention, [self.pantry.add(line)])

    def _place_leftovers(self) -> None:
        """Give each unused line to its best phrase: "the beans" may be three lines."""
        for line in self._unused():
            if mention := self.candidates.best_offer(line):
                self._take(mention, [line])
