"""Rewordings of the steps: as other people speak, chat, and head their steps."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from random import Random

from cookgraph.extractor.learning.training.rewording.draft import SENTENCE_START, Draft
from cookgraph.extractor.stages.ingredients import parse_line
from cookgraph.lexicon import NOUNS, nouns_with
from cookgraph.lexicon.stems import singular
from cookgraph.lexicon.tables import lines_of
from cookgraph.records.labels import Verb

_SPEAKERS = (
    (
        "I ",
        "Then I ",
        "Next I ",
        "Now I ",
        "I then ",
        "I just ",
        "I usually ",
        "I like to ",
        "I'll ",
    ),
    ("We ", "Then we ", "Now we ", "Next we'll ", "We're going to ", "Let's ", "Now let's "),
    ("You ", "Then you ", "Now you ", "You need to ", "You'll want to ", "Go ahead and ", "Just "),
)
PARTS = ("sauce", "filling", "topping", "base", "dressing", "marinade", "dough", "mixture")
_LEAST_HEADED = 70  # characters in a step that is worth a summary
_FETCHING = ("Take", "Take", "Take", "Get", "Grab")
_ANNOUNCING = ("Make", "Make", "Prepare", "Prep", "Start", "Build")
_VAGUE_TITLES = ("Get ready", "Finish", "Assemble")
_OBJECT = re.compile(r" (the [a-z]+|[a-z]+)(?=[ ,.])")
_ADDED = re.compile(r" (?:in )?((?:the )?[a-z][a-z ,]{2,40}?)(?=\.|,? and [a-z]+ (?:for|until)|;)")
_ARTICLE = re.compile(r"\bthe ")
_PARTICIPLES = {
    **{verb: f"{verb}ed" for verb in ("add", "mix", "pour", "cook", "boil", "drain", "peel")},
    **{verb: f"{verb}d" for verb in ("bake", "slice", "place", "serve", "combine", "remove")},
}


def _openers(draft: Draft, random: Random, share: float) -> Iterator[tuple[int, Verb]]:
    """Some of the verbs that open a sentence, from last to first, and their numbers."""
    for number in reversed(range(len(draft.verbs))):
        verb = draft.verbs[number]
        before = draft.steps[verb.step][: verb.start]
        opens = (not before or before.endswith(". ")) and draft.words(verb).istitle()
        if opens and not verb.optional and random.random() < share:
            yield number, verb


def in_person(draft: Draft, random: Random) -> None:
    speakers = random.choice(_SPEAKERS)
    for _, verb in _openers(draft, random, 0.7):
        draft.write(verb.step, verb.start, verb.end, draft.words(verb).lower())
        draft.write(verb.step, verb.start, verb.start, random.choice(speakers))


def food_first(draft: Draft, random: Random) -> None:
    """ "Add the onions" as "The onions go in", and "Bake the pie" as "The pie is baked"."""
    for number, verb in _openers(draft, random, 0.6):
        word, text = draft.words(verb).lower(), draft.steps[verb.step]
        found = (_ADDED if word == "add" else _OBJECT).match(text, verb.end)
        if word == "bake" and text.startswith((" for ", " until "), verb.end):
            lead = random.choice(("It ", "Everything ", "The whole thing ", "Then it all "))
            said, tail, end = "goes", random.choice((" in the oven", " into the oven")), verb.end
        elif not found or not draft.is_free(verb.step, *found.span()):
            continue
        elif word == "add" and not re.search(r"\b(?:to|into|in)\b", found[1]):
            said, end = "go" if found[1].endswith("s") else "goes", found.end()
            lead, tail = f"{found[1].capitalize()} ", random.choice((" in", " in next", " in now"))
            if random.random() < 0.3:
                lead, tail = "In ", f" {found[1]}"
        elif word in _PARTICIPLES and found[1].startswith("the "):
            lead = f"{found[1].capitalize()} {'are' if found[1].endswith('s') else 'is'} "
            said, tail, end = _PARTICIPLES[word], "", found.end()
        else:
            continue
        draft.write(verb.step, verb.start, end, lead + said + tail)
        start = verb.start + len(lead)
        draft.verbs[number] = Verb(verb.step, start, start + len(said))


def fetching(draft: Draft, random: Random) -> None:
    """ "Chop the onion" as "Take the onion. Chop it". The new actions are listed last."""
    fed = {target for _, target in draft.flows}
    for number, verb in list(_openers(draft, random, 0.7)):
        found = _OBJECT.match(draft.steps[verb.step], verb.end)
        own = [use for use in draft.uses if use[1] == number]
        if (
            not found
            or len(own) != 1
            or number in fed
            or not draft.is_free(verb.step, *found.span())
        ):
            continue
        noun = found[1].removeprefix("the ")
        if parse_line(draft.lines[own[0][0]]).name.endswith(singular(noun)):
            word, article = random.choice(_FETCHING), random.choice(("the", "a", "your", "one"))
            draft.write(verb.step, *found.span(1), "them" if noun.endswith("s") else "it")
            draft.write(verb.step, verb.start, verb.start, f"{word} {article} {noun}. ")
            draft.uses[draft.uses.index(own[0])] = own[0][0], len(draft.verbs)
            draft.flows.append((len(draft.verbs), number))
            draft.verbs.append(Verb(verb.step, verb.start, verb.start + len(word)))


@cache
def _chat() -> list[str]:
    return list(lines_of(files(__package__).joinpath("chat.txt").read_text("utf-8")))


def with_chat(draft: Draft, random: Random) -> None:
    for step, text in enumerate(draft.steps):
        starts = [0, *(found.start() for found in SENTENCE_START.finditer(text))]
        if text.endswith(".") and random.random() < 0.15:
            draft.steps[step] += f" {random.choice(_chat())}"
        for start in reversed(starts):
            if random.random() < 0.12:
                draft.write(step, start, start, f"{random.choice(_chat())} ")


def with_headings(draft: Draft, random: Random) -> None:
    """Open steps with a summary: of a part that starts there, or of one of their own actions."""
    fed = {target for _, target in draft.flows}
    ending, share = random.choice((". ", ". ", ". ", ": ", ": ", " - ", "\n")), random.random()
    bare = len(draft.steps) >= 4 and share > 0.5  # "Bake." is a heading only among others
    for step in reversed(range(len(draft.steps))):
        own = [n for n, verb in enumerate(draft.verbs) if verb.step == step and not verb.optional]
        if not own or ":" in draft.steps[step] or random.random() > 0.4 + share:
            continue
        verb, other = (draft.verbs[random.choice(own)] for _ in range(2))
        said, found = draft.words(verb).capitalize(), _OBJECT.match(draft.steps[step], verb.end)
        starts_part = own[0] not in fed and any(action == own[0] for _, action in draft.uses)
        if starts_part and len(own) > 1 and random.random() < 0.6:
            title = f"{random.choice(_ANNOUNCING)} the {random.choice(PARTS)}"
        elif " " in said or len(draft.steps[step]) < _LEAST_HEADED:
            continue
        elif found and found[1].startswith("the ") and random.random() < 0.8:
            title = f"{said} {found[1].removeprefix(random.choice(('', '', 'the ')))}"
        elif other.start > verb.start and " " not in draft.words(other):
            title = f"{said} {random.choice(('and', '&'))} {draft.words(other).lower()}"
        elif bare or ending == ": ":
            title = random.choice((said, said, said, *_VAGUE_TITLES))
        else:
            continue
        draft.write(step, 0, 0, title + ending)
        if ending == "\n":
            draft.split(step, len(title) + 1)


def other_vessels(draft: Draft, random: Random) -> None:
    """Call the one pan of a recipe by another name for a pan."""
    text = " ".join(draft.steps)
    pans = [name for name in ("skillet", "saucepan", "pot", "wok") if f" {name}" in text]
    if len(pans) != 1:
        return
    names = sorted(n for n in nouns_with("stove-pan") if NOUNS.traits[n] <= {"stove-pan", "place"})
    draft.rewrite(re.compile(rf"\b{pans[0]}\b"), random.choice(names), random)


def without_articles(draft: Draft, random: Random) -> None:
    draft.rewrite(_ARTICLE, "", random)


def with_articles(draft: Draft, random: Random) -> None:
    """ "Add flour" as "Add the flour"."""
    heads = {parse_line(line).name.partition(" ")[0] for line in draft.lines} - {""}
    for verb in reversed(draft.verbs):
        found = _OBJECT.match(draft.steps[verb.step], verb.end)
        if found and singular(found[1]) in heads and draft.is_free(verb.step, *found.span()):
            draft.write(verb.step, verb.end + 1, verb.end + 1, "the ")


def run_on(draft: Draft, random: Random) -> None:
    joint = random.choice(("", ",", " then", "."))
    for step, text in enumerate(draft.steps):
        if text.isascii():
            draft.steps[step] = text.lower().removesuffix(".")
            for found in reversed(list(SENTENCE_START.finditer(text))):
                if draft.is_free(step, found.start() - 2, found.start()):
                    draft.write(step, found.start() - 2, found.start() - 1, joint)
