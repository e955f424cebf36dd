"""Graphs in a form that a test can state in one line."""


def verbs(graph):
    return [action.verb for action in graph.actions]


def flows(graph):
    return {(graph.actions[a].verb, graph.actions[b].verb) for a, b in graph.flows}


def action(graph, verb):
    [found] = [action for action in graph.actions if action.verb == verb]
    return found


def spans(graph, verb, type="food"):
    arguments = action(graph, verb).arguments
    return [span for argument in arguments if argument.type == type for span in argument.spans]


def implicit(graph, verb):
    return [span.name for span in spans(graph, verb) if span.start is None]


def notes(graph):
    return [graph.steps[note.step][note.start : note.end] for note in graph.notes]
