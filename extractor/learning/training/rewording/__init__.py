"""The same recipe as someone else might write it, with the same graph.

Labelled recipes are few, and mostly long and tidy. Each round of training sees them in new words:
in the first person, with chat and headings, run together, terse, or with a bare list.
"""

from collections.abc import Callable, Iterator
from random import Random

from cookgraph.extractor.learning.training.examples import Lesson
from cookgraph.extractor.learning.training.rewording import lengths, lists, voices
from cookgraph.extractor.learning.training.rewording.draft import Draft

# Each rewording, with the share of whole recipes and of excerpts that get it.
REWORDINGS: tuple[tuple[Callable[[Draft, Random], None], float, float], ...] = (
    (lists.counted, 0.08, 0.2),
    (lists.with_namesake, 0.08, 0.25),
    (voices.with_articles, 0.08, 0.5),
    (lengths.terse, 0.10, 0.85),
    (voices.other_vessels, 0.15, 0.2),
    (voices.with_headings, 0.10, 0.03),
    (voices.food_first, 0.06, 0.08),
    (voices.in_person, 0.08, 0.08),
    (voices.with_chat, 0.10, 0.10),
    (voices.without_articles, 0.08, 0.05),
    (lengths.shorter_steps, 0.20, 0),
    (voices.fetching, 0.15, 0.3),
    (lengths.longer_steps, 0.20, 0),
    (voices.run_on, 0.06, 0.04),
    (lists.shuffled_groups, 0.10, 0.1),
    (lists.without_groups, 0.20, 0.1),
    (lists.bare_list, 0.08, 0.5),
    (lists.shuffled_list, 0.10, 0.2),
    (lists.no_list, 0.03, 0.08),
)
_TWO_PARTS = (0.12, 0.35)
_EXCERPTS = 0.4  # for each whole recipe


def reworded(lesson: Lesson, other: Lesson, random: Random) -> Iterator[Lesson]:
    """The lesson after a random few rewordings, and at times an excerpt of it too.

    `other` may become a second part of either.
    """
    for is_excerpt in (False, True) if random.random() < _EXCERPTS else (False,):
        draft, second = Draft(lesson), Draft(other)
        for part in (draft, second) if is_excerpt else ():
            lengths.excerpt(part, random)
            lengths.longer_steps(part, random, random.choice((1, 1, 1, 0.3)))
        if (
            random.random() < _TWO_PARTS[is_excerpt]
            and lesson[1].whole_uses
            and other[1].whole_uses
        ):
            lists.share_foods(draft, second, random)
            lists.two_parts(draft, second, random)
        for reword, of_wholes, of_excerpts in REWORDINGS:
            if random.random() < (of_excerpts if is_excerpt else of_wholes):
                reword(draft, random)
        yield draft.lesson()
