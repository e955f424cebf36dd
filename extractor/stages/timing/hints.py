"""What the words round an untimed action say of its length, before the corpus is asked."""

import re

from cookgraph.extractor.stages.text.titles import dish_noun
from cookgraph.extractor.stages.timing.kitchen import in_oven, sets_oven
from cookgraph.extractor.stages.timing.lengths import is_done, stated_seconds
from cookgraph.lexicon import VERBS, usual_verb, verbs_with
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.stems import singular, word_set
from cookgraph.records.graph import Action, ActionGraph

BRIEF_SECONDS = 30
PREHEAT_SECONDS = 600
_A_POT_OF_RICE = 1200
LONGEST_COOLING = 3600
HOW_COOL = re.compile(r"completely|room temperature|slightly|fully")

_ANNOUNCING = verbs_with("announces")
_BY_CONTEXT = verbs_with("heats", "cools", "announces", "preheats", "adjusts")
_COOLING = verbs_with("cools")
_HEATING = verbs_with("heats")
_PLACING = verbs_with("places")
_PREHEATING = verbs_with("preheats")
_PUTTING_IN = verbs_with("adds", "places", "fills")
_SLOW = verbs_with("cools", "room", "stores")
_LIGHTING = word_set("preheat light prepare")
_COMING_TO = word_set("bring come heat preheat return")
_SHORT_WAIT = 600
_TO_SET = 5400
_BOILING_POINT = 100
_AS_THE_PACKET_SAYS = re.compile(r"\b(?:pack|box|manufacturer)\w*(?:'s)? (?:dir|instr)")
_WAITS_TO = re.compile(
    r"\bto (?:let )?(chill|cool|harden|marinate|proof|rest|rise|set|sizzle|soak|steep)\b"
)
_PUT_BY = re.compile(r"\b(?:until (?:needed|ready to|serving|you)|while|leftover|storage)")
_BRIEFLY = re.compile(
    r"briefly|quickly|few (?:times|turns)|nead (?:\w+ ){0,2}together|\b(?:into|orm) an? "
    r"|until (?:just |well |fully |thoroughly )?(?:combin|incorporat|blended|mixed|moisten|smooth$)"
    r"|^(?:\w+ )?(?:[Bb]eat|[Ff]old|[Ww]hisk) in\b(?!.* until)"
)
_MUCH_WATER = re.compile(r"\b(?:large|big) \w*(?:pot|pan) (?:(?:of|with) [^.]*water|of [\w ]*oil)")
_TO_THE_BOIL = re.compile(r"\bto (?:an? |the )?(?:\w+ )?(?:boil|simmer)")
_DONE_IN = {"oven": "bake", "refrigerator": "chill", "freezer": "freeze"}


@by_word
def default_seconds(verb: str) -> int:
    """The estimate for a verb when the corpus has nothing to say."""
    return int(VERBS.value_of(verb, "takes") or BRIEF_SECONDS)


@by_word
def _brief_seconds(verb: str) -> int:
    """The default of a verb that is quick work by hand, whatever its clause says; else 0."""
    verb = usual_verb(verb)
    is_brief = verb not in _BY_CONTEXT and verb not in _COMING_TO
    return default_seconds(verb) if is_brief and default_seconds(verb) <= 2 * BRIEF_SECONDS else 0


def hinted(graph: ActionGraph, index: int) -> int | str:
    """An action's seconds or, where its words do not settle them, the verb to ask about."""
    action = graph.actions[index]
    brief = action.attended and not action.until and _brief_seconds(action.verb)
    if brief and not (action.verb in _PUTTING_IN and starts_boiling(graph, index)):
        return brief
    verb = usual_verb(action.verb)
    if sets_oven(action):
        warms_up = verb in _PREHEATING and action.attended is not True
        return PREHEAT_SECONDS if warms_up else BRIEF_SECONDS
    if action.attended is False and not (verb := _kind_of_wait(graph, index, verb)):
        return BRIEF_SECONDS
    if verb in _LIGHTING and "grill" in action.locations and action.attended is False:
        return PREHEAT_SECONDS
    if starts_boiling(graph, index):
        return default_seconds("boil")
    if action.technique and (_is_timed_next(graph, index) or _is_a_check(graph, index)):
        return BRIEF_SECONDS
    if verb == "soften" and index and graph.actions[index - 1].technique:
        return BRIEF_SECONDS  # it is the onions that soften, and not the butter
    if verb in _ANNOUNCING and all(user != index for _, user in graph.uses):
        return BRIEF_SECONDS  # "Make the sauce": the next steps take the time
    by_hand = action.attended is not False and verb not in _HEATING
    if by_hand and _BRIEFLY.search(graph.clause(index)):
        return min(default_seconds(verb), 2 * BRIEF_SECONDS)
    return (
        (verb in ("boil", "cook", "prepare") and _by_the_packet(graph, index))
        or (verb in _COMING_TO and _to_temperature(graph, index))
        or (verb == "cool" and _has_to_set(graph, index) and _TO_SET)
        or verb
    )


def _kind_of_wait(graph: ActionGraph, index: int, verb: str) -> str:
    """The verb that tells how long an unattended action lasts; empty if it only puts food away."""
    action, words = graph.actions[index], graph.clause(index)
    if not action.until and _only_puts_away(graph, index):
        return ""
    if verb in _COOLING and _PUT_BY.search(words):
        return ""
    if purpose := _WAITS_TO.search(words):  # "set aside to cool"
        verb = purpose[1]
    if verb == "stand" and not action.until and words.lower().startswith("stand"):
        return ""  # "stand the shrimp on the plate"
    if verb == "set":  # "let the glaze set"
        return "harden" if purpose or not words.lower().startswith("set") else verb
    if verb in _PLACING and action.until:  # "pop it in the oven until set"
        return next((_DONE_IN[place] for place in action.locations if place in _DONE_IN), verb)
    return verb


def starts_boiling(graph: ActionGraph, index: int) -> bool:
    """Whether dry pasta goes into a hot pot, and no later action says how long it cooks."""
    action = graph.actions[index]
    may_boil = action.verb == "cook" or action.verb in _PUTTING_IN
    if not may_boil or not _takes_pasta(graph, action):
        return False
    if action.verb != "cook":
        recent = graph.actions[max(index - 3, 0) : index]
        feeders = [graph.actions[first] for first, second in graph.flows if second == index]
        techniques = [earlier.technique for earlier in (*recent, *feeders)]
        if not ("boil" in techniques or "simmer" in techniques or "boiling" in graph.clause(index)):
            return False
        if "drain" in [earlier.verb for earlier in recent[-2:]]:
            return False
    if action.until or action.verb == "cook":
        return True
    in_the_pot = {index}
    for first, second in sorted(graph.flows):
        if first in in_the_pot and graph.actions[first].verb != "drain":
            in_the_pot.add(second)
    timed = {time.action for time in graph.durations}
    return not any(graph.actions[i].technique or i in timed for i in in_the_pot if i > index)


def _takes_pasta(graph: ActionGraph, action: Action) -> bool:
    for argument in action.arguments:
        for span in argument.spans:
            for index in span.foods:
                food = graph.foods[index]
                if ("pasta" in food.kind_of or food.name == "pasta") and not food.preparation:
                    return True
    return False


def _by_the_packet(graph: ActionGraph, index: int) -> int:
    """The usual time for pasta or a grain that is cooked as its packet says, or else 0."""
    if not _AS_THE_PACKET_SAYS.search(graph.clause(index)):
        return 0
    foods = [graph.foods[food] for food, user in graph.uses if user == index]
    kinds = {kind for food in foods for kind in (food.name, *food.kind_of)}
    return default_seconds("boil") if "pasta" in kinds else _A_POT_OF_RICE * ("grain" in kinds)


def _to_temperature(graph: ActionGraph, index: int) -> int:
    """The time that food takes to come to a temperature that the text names, or else 0."""
    action, words = graph.actions[index], graph.clause(index)
    is_very_hot = action.temperature_of != "oven" and (action.temperature_c or 0) > _BOILING_POINT
    if (is_very_hot and action.verb == "heat") or _MUCH_WATER.search(words):
        return PREHEAT_SECONDS  # oil for deep frying, sugar for toffee, water for pasta
    if "to room temperature" in words:
        return LONGEST_COOLING // 2
    if action.heat and action.verb in ("bring", "preheat") and not action.technique:
        return default_seconds("heat")  # an empty pan
    is_hot = action.verb == "return"
    return default_seconds("heat" if is_hot else "bring") if _TO_THE_BOIL.search(words) else 0


def _has_to_set(graph: ActionGraph, index: int) -> bool:
    """Whether this is the last cooling of a baked sweet that cannot be cut while it is warm."""
    if not says("slow-to-set", dish_noun(graph.title or "")):
        return False
    cooked = [action for action in graph.actions[:index] if action.technique]
    later = [i for i in range(index, len(graph.actions)) if is_done(graph.actions[i])]
    objects = (s for a in graph.actions[index].arguments if a.role == "dobj" for s in a.spans)
    return (
        not any(
            singular(s.name.rpartition(" ")[2]) in ("crust", "shell") for s in objects if s.start
        )
        and any(map(in_oven, cooked[-1:]))
        and not any(
            action.technique or action.verb in _COOLING
            for action in map(graph.actions.__getitem__, later[1:])
        )
        and any("sweetener" in food.kind_of for food in graph.foods)
        and not any(says("only-a-little", graph.clause(i)) for i in later)
    )


def _is_timed_next(graph: ActionGraph, index: int) -> bool:
    """Whether cooking is only announced: "Fry the tuna. Cook for a minute on each side"."""
    action, following = graph.actions[index], index + 1
    if action.until or action.verb in _COMING_TO or (index, following) not in graph.flows:
        return False
    return (
        graph.actions[following].verb in (action.verb, "cook")
        and any(d.action == following and d.kind != "interval" for d in graph.durations)
        and not (says("more", graph.clause(following)) or graph.actions[following].heat)
        and all(user != following for _, user in graph.uses)
    )


def _is_a_check(graph: ActionGraph, index: int) -> bool:
    """Whether "cook to 74 °C" only says how to tell that the time just given has been enough."""
    words, before = graph.clause(index), graph.actions[index - 1]
    return (
        graph.actions[index].temperature_of == "food"
        and (index - 1, index) in graph.flows
        and before.technique == graph.actions[index].technique
        and any(time.action == index - 1 for time in graph.durations)
        and not says("more", words)
    )


def longest_bare_wait(verb: str, words: str) -> int:
    """Recipes time the waits that are long, so one with no time or end is shorter than theirs."""
    if HOW_COOL.search(words) and "slightly" not in words:
        return LONGEST_COOLING
    return max(default_seconds(verb), _SHORT_WAIT) if verb in _SLOW else _SHORT_WAIT


def _only_puts_away(graph: ActionGraph, index: int) -> bool:
    """Whether a wait with no time or end is no wait: the next action times it, or none needs it."""
    action = graph.actions[index]
    if action.verb in _HEATING or HOW_COOL.search(graph.clause(index)):
        return False
    if action.verb in _COOLING and VERBS.value_of(usual_verb(action.verb), "in"):
        return " to " not in graph.clause(index)  # "refrigerate", but not "freeze to firm up"
    follows = graph.actions[index + 1 : index + 2]
    return (
        (index, index + 1) in graph.flows
        and follows[0].attended is False
        and follows[0].verb not in _HEATING
        and follows[0].locations == action.locations
        and index + 1 in stated_seconds(graph)
    )
