"""An action as a line that stands alone: its own words, with food, amount, vessel and heat."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.lexicon import noun_traits, verb_traits, verbs_with
from cookgraph.planning import wording
from cookgraph.planning.jobs import Job, Rider
from cookgraph.planning.naming import Names, food_spans
from cookgraph.planning.reading import sentence_numbers
from cookgraph.planning.settings import Settings, says_where
from cookgraph.quantities import Reading, Use
from cookgraph.quantities.spelling import spelled_range
from cookgraph.records.graph import Action, ActionGraph, Span
from cookgraph.scaling import is_metric

Edit = tuple[int, int, str]  # the start and end in a step, and what takes their place

_ADDING = verbs_with("+in", "adds")
# The plan itself says when, so the words that say it in the recipe go.
_WHEN = re.compile(
    r"^(?:(?:and|but|then|next|now|first|finally|lastly|meanwhile|in the meantime|before|after"
    r"(?= \w+ing\b)|by(?= \w+ing\b)|while(?= \w+ing\b)|while(?! still| hot| warm) [^,]*,),? )+",
    re.I,
)
_LETTING = re.compile(r"\b(?:let|leave|allow)\b", re.I)
_PRONOUN = re.compile(r" (?:it|them)\b(?!['’])")
_NEXT_WORD = re.compile(r"\s*([\w'’]+|\S|$)")
_NO_OBJECT = ("stop", "comma", "bracket", "conjunction", "preposition", "particle", "adverb")
_SURE = 0.5  # an amount is given only for a use that is this likely
_SURE_LINK = 0.7  # and a food that the text leaves out is named only on so sure a flow
_MEASURED = re.compile(r"(?:\d|[¼-¾⅐-⅞]|\b(?:one|each|some|little))[^,;]{0,24}$")
_HAS_AN_OBJECT = re.compile(
    r"repeat|continue|start|(?:turn|switch) o(?:ff|n)\b|\w+ (?:around|about) half"
    r"|(?:add|(?:whisk|stir|mix|beat|fold) in) (?:up|a\b|\d)"
    r"|(?:drizzle|sprinkle) on the (?:last|rest|remaining)",
    re.I,
)
_A_NOUN = re.compile(r"\ban? (?:\w+ )?$")  # "give it a quick stir"
_IF = re.compile(r"\b(?:if|optional\w*|desired)\b", re.I)


class Instructions:
    """Words the jobs of one recipe, which must be asked for in their order."""

    def __init__(self, graph: ActionGraph, names: Names) -> None:
        self.graph, self.names = graph, names
        self._cups = not is_metric(graph)
        self._uses = {(use.food, use.action): use for use in Reading(graph).uses}
        self._doubted = {
            use
            for use, chance in zip(graph.uses, graph.use_confidence, strict=False)
            if chance < _SURE
        }
        self._chances = dict(zip(graph.flows, graph.flow_confidence, strict=False))
        self._times_used = Counter(food for food, _ in self._uses)
        self._settings, self._sentences = Settings(graph, names), sentence_numbers(graph)

    def of_jobs(self, jobs: Sequence[Job], celsius: float | None, on_burner: bool) -> str:
        """The line of one job, or of several that follow each other in a sentence."""
        job, *others = jobs
        index = job.action or 0
        action = self.graph.actions[index]
        inline = [rider.action for rider in job.riders if self._is_inline(index, rider)]
        inline += [
            part
            for other in others
            for part in (other.action or 0, *(r.action for r in other.riders))
        ]
        start, end = self._stretch([index, *inline])
        gerunds = [other.action or 0 for other in others]
        text, unnamed = self._words([index, *inline], start, end, job, gerunds)
        apart = (
            rider.action
            for rider in job.riders
            if not (rider.action in inline or rider.attended)
            and self.graph.actions[rider.action].verb != job.verb  # "while roasting"
        )
        text = "; ".join([text, *(self._plain(part) for part in apart)])
        setting = self._settings.of(job, index, text, celsius, on_burner)
        if any(words.startswith(("in the", "on the")) for words in setting):
            unnamed = [words for words in unnamed if not words.startswith("to ")]
        is_optional = action.mode == "optional" and not job.heat and self._may_be_left_out(index)
        return _finished(
            text + " (optional)" * (is_optional and not _IF.search(text)), [*unnamed, *setting]
        )

    def of_rider(self, rider: Rider, end: int) -> str:
        """The line of work within a longer job, whose own words stop at `end`."""
        if not rider.attended:
            return self.graph.clause(rider.action)
        action = self.graph.actions[rider.action]
        text, unnamed = self._words([rider.action], action.clause_start, end, None, [])
        return _finished(text, unnamed)

    def _stretch(self, indexes: Sequence[int]) -> tuple[int, int]:
        """Where some clauses stand, with any words of their sentence that no other line has."""
        actions, number = self.graph.actions, self._sentences[indexes[0]]
        start = min(actions[index].clause_start for index in indexes)
        end = max(actions[index].clause_end for index in indexes)
        if not self.graph.sentences:
            return start, end
        same = [
            a for a, n in zip(actions, self._sentences, strict=True) if n == number and is_done(a)
        ]
        sentence = self.graph.sentences[number]
        is_last = all(action.start < end for action in same)
        return start, max(end, sentence.end) if is_last else end

    def _is_inline(self, index: int, rider: Rider) -> bool:
        part = self.graph.actions[rider.action]
        is_near = self._sentences[rider.action] == self._sentences[index]
        return is_near and (is_gerund(self.graph, part) or not rider.attended)

    def _may_be_left_out(self, index: int) -> bool:
        """Whether an action's sentence, or the line of a food in it, says so."""
        same = (i for i, number in enumerate(self._sentences) if number == self._sentences[index])
        foods = (self.graph.foods[food] for food, user in self._uses if user == index)
        return any(_IF.search(self.graph.clause(i)) for i in same) or any(f.optional for f in foods)

    def _plain(self, index: int) -> str:
        words = self.graph.clause(index)
        return words[:1].lower() + words[1:]

    def _words(
        self, indexes: Sequence[int], start: int, end: int, job: Job | None, others: Sequence[int]
    ) -> tuple[str, list[str]]:
        """The text of some clauses, and the food of the first that it still does not name."""
        action = self.graph.actions[indexes[0]]
        step = self.graph.steps[action.step]
        edits = [edit for index in indexes for edit in self._amounts(index)]
        if is_gerund(self.graph, action):  # "before slicing it" is a job of its own: "slice it"
            edits.append((start, action.end, action.verb))
            shared = (self.graph.actions[index] for index in others)
            edits += [(a.start, a.end, a.verb) for a in shared if is_gerund(self.graph, a)]
        unnamed: list[str] = []
        is_told = (job is not None and job.sets_oven) or step.startswith("If using ", start)
        if missing := [] if is_told else self._missing(indexes[0], start, end):
            if job and job.heat == "oven" and len(missing) == 1 and not missing[0][1] and job.food:
                missing = [(job.food.removeprefix("the "), "")]  # the batter goes in as the cake
            if (
                action.verb == "serve"
                and self.names.dish
                and action.step == self.graph.actions[-1].step
            ):
                missing = [(self.names.dish, "")]
            if gap := _object_gap(step, action, end):
                phrases = [_with_amount(name, amount) for name, amount in missing]
                edits.append((*gap, f" the {wording.listed(phrases)}"))
            elif joint := self._joint(action):
                unnamed.append(f"{joint} the {wording.listed([name for name, _ in missing])}")
        pieces, done = list[str](), start
        for first, last, words in sorted(edits):
            if done <= first <= end:
                pieces += (step[done:first], words)
                done = last
        text = " ".join("".join((*pieces, step[done:end])).split()).strip(" ,;.(")
        text += ")" * (text.count("(") > text.count(")"))
        return _WHEN.sub("", text) or text, unnamed

    def _amounts(self, index: int) -> Iterator[Edit]:
        """An amount after each food that is named, and a list after "the dry ingredients"."""
        action = self.graph.actions[index]
        step = self.graph.steps[action.step]
        for span in food_spans(action):
            if span.end is None or _is_pronoun(step, span) or step.startswith(" (", span.end):
                continue
            uses = [use for food in span.foods if (use := self._uses.get((food, index)))]
            if any((use.food, index) in self._doubted for use in uses):
                continue
            if len(uses) > 1:
                amount = ", ".join(map(self._with_name, uses))
            elif uses and not self._is_named(uses[0].food, step, span):
                amount = self._amount(uses[0]) and self._with_name(uses[0])
            elif uses:
                is_measured = uses[0].stated or _MEASURED.search(
                    step[span.start : span.end].lower()
                )
                amount = "" if is_measured else self._amount(uses[0])
            else:
                amount = (
                    ""
                    if span.portion
                    else self._amount_of_result(span.origin, step[span.start : span.end].lower())
                )
            if amount:
                end = self._end_of_name(step, span)
                yield end, end, f" ({amount})"

    def _end_of_name(self, step: str, span: Span) -> int:
        """Past any further word of the listed name: "dill weed"."""
        end, lines = span.end or 0, self.graph.ingredients
        if not (more := _NEXT_WORD.match(step, end)) or kind_of(more[1].lower()) not in OPEN:
            return end
        last_two = f"{step[span.start : end].rpartition(' ')[2]} {more[1]}".lower()
        is_listed = any(last_two in lines[food].lower() for food in span.foods if food < len(lines))
        return more.end() if more[1].isalpha() and is_listed else end

    def _is_named(self, food: int, step: str, span: Span) -> bool:
        listed = self.graph.ingredients[food] if food < len(self.graph.ingredients) else ""
        known = f"{self.graph.foods[food].name} {listed}".lower()
        return any(word[:4] in known for word in step[span.start : span.end].lower().split()[-1:])

    def _missing(self, index: int, start: int, end: int) -> list[tuple[str, str]]:
        """What an action works on without naming it between these offsets, with its amount."""
        action = self.graph.actions[index]
        step = self.graph.steps[action.step]
        spans = [
            span
            for span in food_spans(action)
            if span.start is None or not start <= span.start < end or _is_pronoun(step, span)
        ]
        named = {span.origin for span in food_spans(action) if span not in spans}
        is_fat = [s.origin is not None and self.names.is_background(s.origin) for s in spans]
        spans = [span for span, fat in zip(spans, is_fat, strict=True) if all(is_fat) or not fat]
        found: dict[str, str] = {}
        for span in spans:
            is_doubted = self._chances.get((span.origin or 0, index), 1) < _SURE_LINK
            if span.origin is not None and span.origin not in named and not is_doubted:
                name = self.names.of(span.origin)
                found[name] = self._amount_of_result(span.origin, name)
            for food in span.foods:
                use = self._uses.get((food, index))
                found[self.names.as_listed(food)] = self._amount(use) if use else ""
        places = (span for a in action.arguments if a.type == "location" for span in a.spans)
        if not any(food_spans(action)) and any(not start <= (s.start or -1) < end for s in places):
            vessel = self.names.vessels[index] or ""
            found["" if "appliance" in noun_traits(vessel) else vessel] = ""
        said = step[start:end].lower().partition(" until ")[0]
        return [pair for pair in found.items() if pair[0] and f" {pair[0]}" not in said]

    def _joint(self, action: Action) -> str | None:
        """The word by which a line names a food that has no place in its sentence, if it must."""
        unsaid = [span.origin for span in food_spans(action) if span.start is None]
        if unsaid and all(o is None or self.names.is_background(o) for o in unsaid):
            return None  # it is only the oil or water in the pan
        step = self.graph.steps[action.step]
        names_food = any(
            s.start is not None and not _is_pronoun(step, s) for s in food_spans(action)
        )
        if action.verb in _ADDING and action.verb != "serve" and names_food:
            return None if says_where(action) or "cuts" in verb_traits(action.verb) else "to"
        return None if names_food else "for"

    def _amount(self, use: Use) -> str:
        """Nothing for an amount that is not known, or that "the onion" has already told."""
        if not use.quantity or (use.quantity == 1 and use.unit in (None, "recipe")):
            return ""
        return spelled_range(use.quantity, use.quantity_max, use.unit, cups=self._cups)

    def _with_name(self, use: Use) -> str:
        food = self.graph.foods[use.food]
        name = wording.listed([self.names.as_listed(use.food), *food.also])
        return f"{self._amount(use)} {name}".strip()

    def _amount_of_result(self, origin: int | None, name: str) -> str:
        """The amount of a result that is still one line's food, and all of it."""
        mains = self.names.mains(self.names.contents[origin]) if origin is not None else ()
        if len(mains) != 1 or self._times_used[mains[0]] != 1:
            return ""
        is_it = self.names.as_listed(mains[0]).split()[-1:] == name.split()[-1:]
        uses = (use for (food, _), use in self._uses.items() if food == mains[0])
        return self._amount(next(uses)) if is_it else ""


def _is_pronoun(step: str, span: Span) -> bool:
    return span.start is not None and kind_of(step[span.start : span.end].lower()) == "pronoun"


def _object_gap(step: str, action: Action, end: int) -> tuple[int, int] | None:
    """Where the object of a verb would stand, if it has none or only "it"."""
    letting = _LETTING.search(step, action.clause_start, action.end)
    verb_start, verb_end = letting.span() if letting else (action.start, action.end)
    verb_end = verb_start + len(step[verb_start:verb_end].partition(" ")[0])
    verb_end += len(" and stir") * step.startswith(" and stir ", verb_end, end)
    if pronoun := _PRONOUN.match(step, verb_end, end):
        return pronoun.span()
    spans = (span for a in action.arguments if a.role == "dobj" for span in a.spans)
    if any(span.start is not None and action.clause_start <= span.start < end for span in spans):
        return None
    following = _NEXT_WORD.match(step, verb_end, end)
    word = following[1].lower() if following else ""
    if letting:
        is_free = word == "to" or bool(verb_traits(word))
    else:
        is_free = not word or word[0].isdigit() or kind_of(word) in (*_NO_OBJECT, "subordinator")
        is_free = is_free or "manner" in noun_traits(word)  # "serve hot"
    is_taken = _HAS_AN_OBJECT.match(step, verb_start, end) or _A_NOUN.search(step, 0, verb_start)
    return (verb_end, verb_end) if is_free and not is_taken else None


def _with_amount(name: str, amount: str | None) -> str:
    return f"{name} ({amount})" if name and amount else name


def _finished(text: str, setting: Sequence[str]) -> str:
    """The dash is kept for the plan's own additions."""
    text = text[:1].upper() + text[1:].replace(" — ", " – ")
    return f"{text} — {', '.join(setting)}" if setting else text
