"""A labelled recipe that can be edited, while its labels follow the words that they mark."""

import re
from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from cookgraph.extractor.learning.training.examples import Lesson
from cookgraph.records.labels import Verb
from cookgraph.records.recipe import Recipe

SENTENCE_START = re.compile(r"(?<=[a-z)]{2}[.!] )(?=[A-Z])")


class Draft:
    """Each line has its group, and each step its section."""

    def __init__(self, lesson: Lesson) -> None:
        recipe, self._fixes = lesson
        self.title = recipe.title
        self.lines, self.steps = list(recipe.ingredients), list(recipe.steps)
        self.groups = list(map(recipe.group_of, range(len(self.lines))))
        self.sections = list(map(recipe.section_of, range(len(self.steps))))
        self.verbs, self.uses = list(self._fixes.actions), list(self._fixes.uses)
        self.flows, self.place_flows = list(self._fixes.flows), list(self._fixes.place_flows)

    def lesson(self) -> Lesson:
        """The recipe and its labels as they now stand."""
        recipe = Recipe(
            id="reworded",
            title=self.title,
            ingredients=tuple(self.lines),
            ingredient_groups=tuple(self.groups),
            steps=tuple(self.steps),
            sections=tuple(self.sections),
        )
        return recipe, replace(
            self._fixes,
            actions=tuple(self.verbs),
            flows=tuple(self.flows),
            place_flows=tuple(self.place_flows),
            uses=tuple(self.uses),
        )

    def words(self, verb: Verb) -> str:
        """A verb as it is written."""
        return self.steps[verb.step][verb.start : verb.end]

    def is_free(self, step: int, start: int, end: int) -> bool:
        """Whether these characters hold no part of a verb."""
        return not any(v.step == step and v.start < end and start < v.end for v in self.verbs)

    def rewrite(
        self, pattern: re.Pattern[str], text: str, random: Random, share: float = 1
    ) -> None:
        """Replace a share of a pattern's matches, but none that holds a verb."""
        for step, written in enumerate(self.steps):
            for found in reversed(list(pattern.finditer(written))):
                if self.is_free(step, *found.span()) and random.random() < share:
                    self.write(step, *found.span(), text)

    def keep_steps(self, start: int, end: int) -> None:
        """Drop all other steps, with their actions and links."""
        kept = [number for number, verb in enumerate(self.verbs) if start <= verb.step < end]
        new = {number: position for position, number in enumerate(kept)}
        self.steps, self.sections = self.steps[start:end], self.sections[start:end]
        self.verbs = [replace(self.verbs[n], step=self.verbs[n].step - start) for n in kept]
        self.flows, self.place_flows = (
            [(new[a], new[b]) for a, b in flows if a in new and b in new]
            for flows in (self.flows, self.place_flows)
        )
        self.uses = [(line, new[action]) for line, action in self.uses if action in new]

    def write(self, step: int, start: int, end: int, text: str) -> None:
        """Put a text in place of some characters. It may replace a verb, but not part of one."""
        self.steps[step] = self.steps[step][:start] + text + self.steps[step][end:]
        growth = len(text) - (end - start)

        def moved(verb: Verb) -> Verb:
            if verb.step != step or verb.end <= start:
                return verb
            return replace(
                verb, start=verb.start + growth * (verb.start >= end), end=verb.end + growth
            )

        self._move(moved)

    def split(self, step: int, at: int) -> None:
        """Start a new step at an offset."""
        text = self.steps[step]
        self.steps[step : step + 1] = text[:at].rstrip(), text[at:]
        self.sections.insert(step, self.sections[step])

        def moved(verb: Verb) -> Verb:
            if verb.step == step and verb.start >= at:
                return Verb(step + 1, verb.start - at, verb.end - at, verb.optional)
            return replace(verb, step=verb.step + (verb.step > step))

        self._move(moved)

    def join(self, step: int) -> None:
        """Make one step of this one and the next."""
        text = self.steps[step].rstrip()
        text += " " if text.endswith((".", "!", ":", "?", ".)")) else ". "
        self.steps[step : step + 2] = [text + self.steps[step + 1]]
        del self.sections[step + 1]

        def moved(verb: Verb) -> Verb:
            if verb.step == step + 1:
                return Verb(step, verb.start + len(text), verb.end + len(text), verb.optional)
            return replace(verb, step=verb.step - (verb.step > step))

        self._move(moved)

    def list_lines(self, order: Sequence[int | str]) -> None:
        """List these lines, by their numbers, and the headings between them."""
        new = {line: position for position, line in enumerate(order)}
        self.uses = [(new[line], action) for line, action in self.uses if line in new]
        self.groups = [None if isinstance(line, str) else self.groups[line] for line in order]
        self.lines = [line if isinstance(line, str) else self.lines[line] for line in order]

    def append(self, other: "Draft") -> None:
        """Add another recipe's lines and steps after this one's."""
        actions, lines, steps = len(self.verbs), len(self.lines), len(self.steps)
        self.verbs += (replace(verb, step=verb.step + steps) for verb in other.verbs)
        self.flows += ((a + actions, b + actions) for a, b in other.flows)
        self.place_flows += ((a + actions, b + actions) for a, b in other.place_flows)
        self.uses += ((line + lines, action + actions) for line, action in other.uses)
        self.lines += other.lines
        self.groups += other.groups
        self.steps += other.steps
        self.sections += other.sections

    def _move(self, moved: Callable[[Verb], Verb]) -> None:
        self.verbs = list(map(moved, self.verbs))
