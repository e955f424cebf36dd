"""Rewordings that change how much a step says: shorter, longer, terse, or only a part."""

import re
from random import Random

from cookgraph.extractor.learning.training.rewording.draft import SENTENCE_START, Draft

_CIRCUMSTANCES = tuple(
    map(
        re.compile,
        (
            r" \([^()]*\)",
            r",? (?:or )?(?:just )?until [^.;,]*?(?=[.;,]|$| and [a-z]+ (?:the|in|with) )",
            r",? (?:for |in )?(?:about |at least |another )?\d[\d/ -]*(?:to \d+ )?(?:more )?"
            r"(?:minute|hour|second|min)s?(?: more| longer| or so)?",
            r",? (?:over|on) (?:a )?[a-z-]+ (?:heat|speed)| (?:to|at) \d+ ?(?:degrees|°) ?[CF]?\b",
            r", (?:stirring|turning) [a-z]+(?:,|(?=\.))| to (?:taste|combine|coat)\b",
            r"(?<= )(?:large|medium|small|heavy|lightly|gently|finely|evenly|prepared|preheated) ",
            r" (?:well|thoroughly|immediately|completely|together)\b",
        ),
    )
)
_JOINT = re.compile(r"(?<=[a-z]{2})(?:,? and then|,? then|,? and|[;,]) $")
_MOST_IN_EXCERPT = 7  # sentences


def shorter_steps(draft: Draft, random: Random, share: float = 0) -> None:
    share = share or random.choice((0.4, 1))
    for step in reversed(range(len(draft.steps))):
        for found in reversed(list(SENTENCE_START.finditer(draft.steps[step]))):
            if random.random() < share and draft.is_free(step, found.start() - 1, found.start()):
                draft.split(step, found.start())


def longer_steps(draft: Draft, random: Random, share: float = 0) -> None:
    share = share or random.choice((0.5, 1))
    for step in reversed(range(len(draft.steps) - 1)):
        if draft.sections[step] == draft.sections[step + 1] and random.random() < share:
            draft.join(step)


def terse(draft: Draft, random: Random) -> None:
    """As on an index card: "Mix the flour and eggs. Pour into a tin. Bake." """
    share = random.choice((0.7, 1))
    for pattern in _CIRCUMSTANCES:
        draft.rewrite(pattern, "", random, share)
    for number in reversed(range(1, len(draft.verbs))):
        earlier, verb = draft.verbs[number - 1 : number + 1]
        word = draft.words(verb)
        joint = _JOINT.search(draft.steps[verb.step], 0, verb.start)
        if not joint or earlier.step != verb.step or verb.optional or word.endswith("ing"):
            continue
        between = draft.steps[verb.step][earlier.end : joint.start()]
        if between and "." not in between and random.random() < share - 0.2:
            draft.write(verb.step, verb.start, verb.end, word[0].upper() + word[1:])
            draft.write(verb.step, *joint.span(), ". ")


def excerpt(draft: Draft, random: Random) -> None:
    """A few sentences, mostly the first, with the lines that they use."""
    shorter_steps(draft, random, 1)
    start = random.randrange(len(draft.steps)) if random.random() < 0.3 else 0
    draft.keep_steps(start, start + random.randint(1, _MOST_IN_EXCERPT))
    draft.list_lines(sorted({line for line, _ in draft.uses}))
