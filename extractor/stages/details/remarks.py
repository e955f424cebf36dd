"""Sentences that are remarks on the steps: tips on keeping, second methods and headings.

Their actions get a `mode` that a cook passes over.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cookgraph.extractor.stages.details.echoes import echoes
from cookgraph.extractor.stages.details.sentences import Sentence, sentences_of
from cookgraph.extractor.stages.text.words import kind_of
from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.lexicon import verbs_with
from cookgraph.lexicon.phrases import says
from cookgraph.records.graph import Action, ActionGraph, Mode

_COOKING = verbs_with("cooks")
_COOKING_ANEW = frozenset({"preheat", "air-fry", "reheat", "microwave"})
_FINISHING = verbs_with("serves", "dresses", "strews", "cuts", "fills", "mixes") - {"place", "put"}
_IN_OVEN = verbs_with("oven")
_KEEPING = re.compile(
    r"^\W*(?:store|storage|storing|leftovers?"
    r"|(?:do|make|get)[ -]ahead)\b"
    r"|\b(?:keeps|keep (?:well|best|fresh)"
    r"|(?:will|should) (?:keep|last)|any leftovers|leftovers (?:can|are|in|will)"
    r"|within \w+ (?:days|weeks|months)"
    r"|(?:is|are) best|can (?:also )?(?:freeze|store|refrigerate|keep|reheat)"
    r"|(?:can|may) (?:also )?be (?:frozen|kept|stored|refrigerated|reheated))\b"
    r"|\b(?:can|may) (?:also )?be \w+ [^.]*\b(?:ahead|in advance)\b",
    re.I,
)
_ANOTHER_TIME = re.compile(
    r"\W*(?:to (?:store|reheat|freeze|\w+ from (?:frozen|the fr))|as an alternative|alternat"
    r"(?:iv)?ely|variations?\b|for (?:any )?leftovers"
    r"|to [\w -]{3,30}[,:] (?:skip|omit)|[\w ]{0,30}if not (?:serv|eat|us)ing (?:with|imm|right|it)"
    r"|make[ -]ahead option)",
    re.I,
)
_ANOTHER_WAY = re.compile(
    r"\W*you (?:can|could|may) also\b|[\w ]{3,30} (?:can|may) also be \w+ed\b", re.I
)
_FOR_SOME = re.compile(
    r"For (?:an? (?!few|minute|nice|sec)|(?:even |much )?(?!the|\w+er(?:,|:))\w+er |extra|more|less"
    r"|those|anyone|well|medium|rare)[^,:]{0,40}[,:]|Substitute "
)
_A_TIP_S_SECTION = re.compile(
    r"(?:\w+['’]?s? )?(?:notes?|tips?|variations?|stor(?:e|age|ing)|leftovers|reheat"
    r"(?:ing)?)\b.{0,20}",
    re.I,
)
_INSTEAD = re.compile(r"^\(If |\b(?:alternat|variation|skip|omit)", re.I)
_CREDIT = re.compile(
    r"\b(?:publish(?:ed|ing|ers)|copyright|reprinted|(?:recipe|adapted) (?:by|from))\b|©", re.I
)
_CONDITION = re.compile(r"If (?!desired|using|you (?:like|wish))")
_BROWNING = re.compile(r"\b(?:brown|dark|burn).*\b(?:foil|cover|tent)")
_METHOD = (
    r"(?:(?:(?:in|on|for|using) (?:an?|the) )?"
    r"(?:air ?fry\w*|oven|stove\w*|instant pot|slow cooker|crock ?pot|pressure cooker|microwave)"
    r"[\w -]{0,14}|[\w -]{0,24}\b(?:option|method|version)\b[\w #]{0,14})"
)
_A_METHOD = re.compile(
    rf"{_METHOD}(?=[:–—]| - )"
    r"|(?:for|in) (?:an?|the) [\w -]{3,20} (?:version|method|option)(?=,)",
    re.I,
)
_A_METHOD_S_SECTION = re.compile(_METHOD, re.I)
_ONE_WAY = re.compile(
    r"\W*(?:if (?:you(?: are|['’]re) )?(?:using|making|\w+ing in)|for an?) ", re.I
)
_CUES = (":", "To ", "For ", "if not", "Alternat", "Substit")
_STEPS_UNDER_A_HEADING = 3


def with_remarks(graph: ActionGraph) -> ActionGraph:
    """The graph with the modes of its remarks. It needs the `durations`."""
    modes: dict[int, Mode] = dict.fromkeys(echoes(graph), "alternative")
    if _may_have_remarks(graph):
        modes |= {i: mode for remark, mode in _remarks(sentences_of(graph)) for i in remark.actions}
        modes |= dict.fromkeys(_in_other_sections(graph), "alternative")
    if not modes:
        return graph
    actions = list(graph.actions)
    for index, mode in modes.items():
        if _is_open(graph, actions[index]):
            actions[index] = replace(actions[index], mode=mode)
    return replace(graph, actions=tuple(actions)) if any(map(is_done, actions)) else graph


def _in_other_sections(graph: ActionGraph) -> Iterator[int]:
    """The actions under "Notes", or under "Slow cooker" if an earlier heading names a method."""
    headings = [heading for heading in dict.fromkeys(graph.sections) if heading]
    methods = [heading for heading in headings if _A_METHOD_S_SECTION.fullmatch(heading)]
    others = {*methods[1:], *filter(_A_TIP_S_SECTION.fullmatch, headings[1:])}
    return (i for i, a in enumerate(graph.actions) if graph.section_of(a.step) in others)


def _is_open(graph: ActionGraph, action: Action) -> bool:
    """Whether an action may yet be a remark. What a corrected graph requires stays required, but
    for an -ing form, which labels cannot make optional."""
    if graph.corrected and action.mode == "required":
        return kind_of(graph.steps[action.step][action.start : action.end].lower()) == "gerund"
    return is_done(action)


def _may_have_remarks(graph: ActionGraph) -> bool:
    """A quick look for an optional action, a label, a purpose, a heading, or late cooking."""
    if graph.sections or any(cue in step for step in graph.steps for cue in _CUES):
        return True
    timed = {duration.action for duration in graph.durations}
    served = len(graph.steps)  # the step that serves
    for index, action in enumerate(graph.actions):
        cooks = action.verb in _COOKING
        may_be_a_heading = cooks and not action.start and index not in timed
        if action.mode != "required" or may_be_a_heading or action.step + cooks > served:
            return True
        served = action.step if action.verb == "serve" else served
    return False


def _is_a_remedy(sentence: Sentence) -> bool:
    """Whether food is cooked or shielded only on a condition: "If it is still pale, broil it"."""
    mends = sentence.verbs & _COOKING or _BROWNING.search(sentence.words)
    return bool(mends and _CONDITION.match(sentence.words))


def _is_a_variant(sentence: Sentence, is_cooked: bool) -> bool:
    """Whether a sentence is for some only: "For thicker steaks, grill for 8 minutes"."""
    return bool(_FOR_SOME.match(sentence.words)) and (is_cooked or not sentence.verbs & _COOKING)


def _replaces(sentence: Sentence, previous: Sentence) -> bool:
    """Whether two sentences do one thing in two ways: "If using a small tin, bake…"."""
    both = _ONE_WAY.match(sentence.words) and _ONE_WAY.match(previous.words)
    shared = sentence.verbs & previous.verbs
    retimes = sentence.words.startswith("For ") and previous.is_timed and shared & _COOKING
    is_more = says("more", sentence.words) or sentence.words.startswith("For the ")
    return bool((both and shared) or (retimes and not is_more)) and not sentence.takes_food


def _opens_an_aside(sentence: Sentence, earlier: Sequence[Sentence]) -> bool:
    """Whether the rest of a step is for another day, or is a second method under its label."""
    if label := _A_METHOD.match(sentence.words):
        labels = (_A_METHOD.match(other.words) for other in earlier)
        is_cooked = any(other.is_timed and other.verbs & _COOKING for other in earlier)
        is_another = is_cooked and "version" in label[0].lower()
        return is_another or any(other and other[0] != label[0] for other in labels)
    is_bracketed = sentence.words.startswith("(If ") and bool(sentence.verbs & _COOKING)
    return is_bracketed or bool(_ANOTHER_TIME.match(sentence.words))


def _is_a_heading(sentence: Sentence, later: Sequence[Sentence]) -> bool:
    """Whether "Bake the crust" only announces the steps that say how, and for how long."""
    cooks = sentence.verbs & _COOKING
    if not (sentence.may_be_a_heading and cooks and cooks == sentence.verbs):
        return False
    reach = sentence.step + (0 if sentence.words.endswith(".") else _STEPS_UNDER_A_HEADING)
    under = [other for other in later if other.step <= reach and other.verbs]
    starts_over = any(other.verbs & {"bring", "preheat"} for other in under[:1])
    is_told = any(other.is_timed and cooks & other.verbs for other in under)
    return is_told and (starts_over or cooks <= _IN_OVEN)


def _is_over(sentence: Sentence, later: Sequence[Sentence]) -> bool:
    """Whether a step after the serving, and all that follow it, do nothing more to the dish."""
    rest = (sentence, *later)
    return sentence.opens_step and not any(s.takes_food or s.verbs & _FINISHING for s in rest)


def _remarks(sentences: Sequence[Sentence]) -> Iterator[tuple[Sentence, Mode]]:
    cooked = served = False
    tips_end = -1  # the last step of which the rest belongs to a tip, until new food is taken
    for number, sentence in enumerate(sentences):
        later = sentences[number + 1 :]
        if sentence.takes_food:
            served, tips_end = False, -1
        is_needed = sentence.takes_food or (sentence.is_timed and not served)
        is_tip = not is_needed and _KEEPING.search(sentence.words)
        if served and (is_tip or sentence.verbs & _COOKING_ANEW or _is_over(sentence, later)):
            tips_end = sentences[-1].step
        elif (_opens_an_aside(sentence, sentences[:number]) and not sentence.takes_food) or (
            is_tip
            and all(o.step == sentence.step and not o.verbs & _COOKING for o in later if o.verbs)
        ):
            tips_end = max(tips_end, sentence.step)
        if is_tip or sentence.step <= tips_end:
            is_a_method = _A_METHOD.match(sentence.words) or _INSTEAD.search(sentence.words)
            yield sentence, "alternative" if is_a_method else "make-ahead"
        elif (
            (not is_needed and (_is_a_remedy(sentence) or _CREDIT.search(sentence.words)))
            or (not sentence.takes_food and _ANOTHER_WAY.match(sentence.words))
            or (not sentence.takes_food and _is_a_variant(sentence, cooked))
            or _is_a_heading(sentence, later)
            or (number and _replaces(sentence, sentences[number - 1]))
        ):
            yield sentence, "alternative"
        cooked = cooked or (sentence.is_timed and not sentence.verbs.isdisjoint(_COOKING))
        is_a_step = len(sentence.words.split()) > 1 and not sentence.words.endswith(":")
        served = served or (cooked and is_a_step and sentence.words.startswith("Serve"))
