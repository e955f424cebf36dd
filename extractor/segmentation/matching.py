"""Which noun phrase brings in which ingredient.

The phrases are read in order, and the first to name a line takes it. A later one names it
`again`, and then means whatever holds it by now, unless the line is shared out ("the remaining
oil"). Lines that are left over go to the phrase that names them best.
"""

from collections.abc import Iterator

from cookgraph.extractor.ingredients import canonical, is_known_food, kinds
from cookgraph.extractor.segmentation.clause import Clause, Mention
from cookgraph.extractor.segmentation.collectives import collected, is_collective, same_title
from cookgraph.extractor.segmentation.pantry import EXACT, HEAD, LOOSE, NAME, Pantry, line_for
from cookgraph.extractor.text.kitchen import PARTS, PIECES
from cookgraph.records.graph import Food
from cookgraph.records.recipe import Recipe

# Below these shares of being listed, a noun is often ("sauce") or mostly ("batter") made on the way.
_OFTEN_MADE = 0.72
_MOSTLY_MADE = 0.4
_FROM_THE_TAP = frozenset({"water", "ice"})
_LEFT_OUT = frozenset({"except", "without"})


def match_ingredients(recipe: Recipe, clauses: list[Clause], pantry: Pantry) -> None:
    """Give every mention its `type`, `foods` and `again`. Unlisted foods join the pantry."""
    _Matcher(recipe, clauses, pantry).run()


class _Matcher:
    def __init__(self, recipe: Recipe, clauses: list[Clause], pantry: Pantry) -> None:
        self.recipe = recipe
        self.pantry = pantry
        self.listed = len(pantry.lines)
        self.entered: dict[int, bool] = {}  # line: whether some of it is left
        self.found = [
            (clause, mention, self._classify(mention))
            for clause in clauses
            for mention in clause.mentions
        ]
        self.best: dict[int, tuple[float, int]] = {}  # line: its best score, and where last
        for position, (_, _, scores) in enumerate(self.found):
            for line, score in scores.items():
                self.best[line] = max(self.best.get(line, (0, 0)), (min(score, EXACT), position))

    def run(self) -> None:
        for position, (clause, mention, scores) in enumerate(self.found):
            if mention.type != "food" or mention.preposition in _LEFT_OUT:
                continue
            if is_collective(mention) or (
                not position and self._says(clause, mention, "everything")
            ):
                self._take(mention, self._collected(clause, mention, position))
                continue
            if len(self.pantry.lines) > self.listed:
                scores = self.pantry.scores(mention)
            if not self._match(clause, mention, scores, position) and mention.words:
                self._match_unlisted(clause, mention, position)
        self._place_leftovers()

    def _says(self, clause: Clause, mention: Mention, word: str) -> bool:
        return self.recipe.steps[clause.step][mention.start : mention.end].lower() == word

    def _classify(self, mention: Mention) -> dict[int, float]:
        """Type a mention. A listed name outweighs the noun's usual class: "lasagne sheets"."""
        mention.type = self.pantry.nouns.type_of(mention)
        if mention.head in PARTS and len(mention.words) == 1:
            return {}
        scores = self.pantry.scores(mention)
        if scores and mention.type != "food":
            shape = mention.head in PIECES and mention.preposition in ("into", "in")
            needed = HEAD + 1 if shape or mention.type == "location" else HEAD
            if max(scores.values()) < needed or not self._share_listed(mention) > 0.02:
                return {}
            mention.type = "food"
        return scores

    def _share_listed(self, mention: Mention) -> float:
        return self.pantry.nouns.listed.get(mention.head, 1.0)

    def _unused(self) -> Iterator[int]:
        lines = self.pantry.lines
        return (i for i in range(self.listed) if i not in self.entered and lines[i].food.name)

    def _collected(self, clause: Clause, mention: Mention, position: int) -> list[int]:
        unused = list(self._unused())
        unnamed = [i for i in unused if not self._named_later(i, NAME - 0.5, position)]
        text = self.recipe.steps[clause.step][mention.start : mention.end]
        latest = next(reversed(self.entered), -1)
        return collected(mention, text, clause.section, self.pantry, unused, unnamed, latest)

    def _named_later(self, line: int, better_than: float, position: int) -> bool:
        score, where = self.best.get(line, (0, 0))
        return where > position and score > better_than

    def _take(self, mention: Mention, lines: list[int]) -> None:
        mention.foods += tuple(lines)
        for i in lines:
            line = self.pantry.lines[i]
            whole = (mention.quantity, mention.unit) == (line.food.quantity, line.food.unit)
            in_part = mention.portion or (mention.quantity and not whole)
            self.entered[i] = bool(in_part) or line.divided or mention.head not in line.words

    def _match(
        self, clause: Clause, mention: Mention, scores: dict[int, float], position: int
    ) -> bool:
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
            self._take(mention, [self._likeliest(clause, fresh)])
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
        share = self._share_listed(mention)
        if share < _MOSTLY_MADE and self.entered and mention.head not in _FROM_THE_TAP:
            measured = self.pantry.lines[line].food.quantity is not None
            if not measured and mention.quantity is None and not mention.portion:
                return False
        doubtful = score < NAME or share < _OFTEN_MADE
        return not (doubtful and self._named_later(line, score, position))

    def _likeliest(self, clause: Clause, scores: dict[int, float]) -> int:
        """Among lines of one name, that of this section, then that beside the clause's others."""
        if len(scores) == 1:
            return next(iter(scores))
        groups = self.pantry.groups
        company = {
            groups[max(others, key=others.__getitem__)]
            for mention in clause.mentions
            if (others := self.pantry.scores(mention)) and others.keys().isdisjoint(scores)
        }

        def rank(i: int) -> tuple[float, int]:
            in_section = same_title(clause.section, groups[i])
            return scores[i] + 1.5 * in_section + 0.4 * (groups[i] in company), -i

        return max(scores, key=rank)

    def _match_unlisted(self, clause: Clause, mention: Mention, position: int) -> None:
        aliases = {
            i: score
            for i, score in self.pantry.by_alias(mention).items()
            if i in self.entered or self.best.get(i, (0, 0))[0] < NAME
        }
        if aliases and self._match(clause, mention, aliases, position):
            return
        name = canonical(mention.text)
        if name and self._is_raw(mention, name):
            food = Food(name=name, listed=False, kind_of=kinds(name))
            self._take(mention, [self.pantry.add(line_for(food, mention.text))])

    def _is_raw(self, mention: Mention, name: str) -> bool:
        """Whether a food that no line names comes from outside the recipe."""
        if mention.portion == "reserved" or any(map(self.pantry.names_food, mention.words[:-1])):
            return False
        if mention.head in _FROM_THE_TAP:
            return True
        if mention.head in PARTS or (mention.head in PIECES and len(mention.words) == 1):
            return False
        if not self.entered and not self.listed and mention.role == "dobj":
            return True
        brought = bool(mention.quantity) or mention.preposition == "with" or not self.listed
        least = _MOSTLY_MADE if brought else _OFTEN_MADE
        return is_known_food(name) and self._share_listed(mention) >= least

    def _place_leftovers(self) -> None:
        """Give each unused line to its best phrase: "the beans" may be three lines."""
        for line in list(self._unused()):
            name = self.pantry.lines[line].name_words
            offers = [
                (scores[line] + bool(mention.foods), -position)
                if line in scores
                else (LOOSE - 1, -position)
                for position, (_, mention, scores) in enumerate(self.found)
                if mention.type == "food"
                and (line in scores or (mention.foods and not name.isdisjoint(mention.words[:-1])))
            ]
            if offers:
                self._take(self.found[-max(offers)[1]][1], [line])
