"""The network, written once against an array module: NumPy to read, and JAX to train.

1. `encode`: each token's vector, from dilated convolutions over its neighbours.
2. `tag`: whether each token is no action, an action, or an optional one.
3. `link`: for each action and each source (a line or an earlier action), whether it takes that.

`link` starts from a guess, in which each action feeds the next, and revises all links at once,
`PASSES` times. Each pass sees the kitchen that the last one implies: which results are still open,
what each holds and has been through, and which lines are used, whether earlier or later.

`native/encode.hpp` and `native/link.hpp` are the compiled twins of this module.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from cookgraph.extractor.stages.connections.network.nodes import (
    ACTION_FLAGS,
    CONTENT_SLOTS,
    LINE_FLAGS,
    NAME_SLOTS,
    OTHER_SLOTS,
    TOKEN_SLOTS,
)
from cookgraph.extractor.stages.connections.network.pairs import (
    ACTION_FEATURES,
    LINE_FEATURES,
    RELATIONS,
    Inputs,
)

Array = Any  # of NumPy or of JAX
Weights = Mapping[str, Array]

WIDTH = 96
DILATIONS = (1, 2, 4, 1)
PASSES = 3
NO_ACTION, ACTION, OPTIONAL = TAGS = range(3)
_PAIR, _CLUE, _MESSAGE, _UPDATE = 40, 12, 48, 128  # widths
_STATE = 7 + 3 * RELATIONS
_MESSAGES, _COUNTS = RELATIONS + 4, 5
_DOUBLINGS = 5  # a source is traced through up to 32 actions
_MOST_PAIRS = 1 << 15  # that are scored at a time, which bounds the memory for a huge recipe
_ZEROS = np.zeros(1 << 17, np.float32)


def _same(array: Array) -> Array:
    return array


def _rectify(x: Array) -> Array:
    """ReLU in place. NumPy takes a quarter of the time beside an array that it does beside 0."""
    return np.maximum(x, _ZEROS[: x.size].reshape(x.shape) if x.size <= _ZEROS.size else 0, out=x)


class Engine(NamedTuple):
    """What differs in training."""

    xp: Any = np
    relu: Callable[[Array], Array] = _rectify
    drop: Callable[[Array], Array] = _same  # dropout
    settle: Callable[[Array], Array] = _same  # what the next pass sees of this one's log-odds


def shapes(words: int, token_flags: int) -> dict[str, tuple[int, ...]]:
    """The shape of each weight. A name that ends in `+` is a bias."""
    found: dict[str, tuple[int, ...]] = {"words": (words, WIDTH), "flags": (token_flags, WIDTH)}

    def dense(name: str, inputs: int, outputs: int) -> None:
        found[name], found[f"{name}+"] = (inputs, outputs), (outputs,)

    for layer in range(len(DILATIONS)):
        dense(f"convolve{layer}", 3 * WIDTH, WIDTH)
    dense("tag", WIDTH, _PAIR)
    dense("tag out", _PAIR, len(TAGS))
    dense("action", (TOKEN_SLOTS + 3) * WIDTH + ACTION_FLAGS, WIDTH)
    dense("line", 3 * WIDTH + LINE_FLAGS, WIDTH)
    found["pointing"] = (WIDTH, 2 * (_PAIR + _CLUE))
    found["use features"] = (LINE_FEATURES, _PAIR + _CLUE)
    found["flow features"] = (ACTION_FEATURES, _PAIR + _CLUE)
    for stage in ("first", "later"):
        found[f"{stage} message"] = (WIDTH, _MESSAGE)
        dense(f"{stage} update", WIDTH + _MESSAGES * _MESSAGE + _COUNTS, _UPDATE)
        dense(f"{stage} node", _UPDATE, WIDTH)
        dense(f"{stage} as action", WIDTH, 6 * _PAIR)
        dense(f"{stage} as line", WIDTH, 2 * _PAIR)
        found[f"{stage} clues"] = found[f"{stage} open clues"] = (2 * _CLUE, _PAIR)
        for kind, outputs in (("use", 1), ("flow", 2)):
            found[f"{stage} {kind} state"] = (_STATE, _PAIR)
            found[f"{stage} {kind} score"] = (_PAIR, _PAIR)
            dense(f"{stage} {kind} out", _PAIR, outputs)
    return found


def encode(w: Weights, numbers: Array, flags: Array, e: Engine, real: Array = None) -> Array:
    """A vector for each token, then one of zeros. `real` is 0 between a batch's recipes."""
    xp = e.xp
    x = e.drop(w["words"][numbers] + flags.astype(xp.float32) @ w["flags"])
    edge = xp.zeros((max(DILATIONS), WIDTH), xp.float32)
    for layer, reach in enumerate(DILATIONS):
        x = x if real is None else x * real
        padded = xp.concatenate([edge[:reach], x, edge[:reach]])
        window = xp.concatenate([padded[: -2 * reach], x, padded[2 * reach :]], 1)
        x += e.drop(e.relu(_dense(w, f"convolve{layer}", window)))
    return xp.concatenate([_normal(x if real is None else x * real, xp), edge[:1]])


def tag(w: Weights, vectors: Array, e: Engine) -> Array:
    """The scores of the `TAGS`, for each token."""
    return _dense(w, "tag out", e.relu(_dense(w, "tag", vectors[:-1])))


def link(
    w: Weights, vectors: Array, r: Inputs, e: Engine, known: Array = None
) -> Iterator[tuple[Array, Array]]:
    """For each pass, the log-odds of each link (A × S), and that a flow is a place's (A × A).

    Where `known` is 0 or 1, the passes build on that in place of their own belief.
    """
    xp = e.xp
    _, count, size = r.to_lines.shape
    content = vectors[r.content]
    nodes = _normal(xp.concatenate([_lines(w, r, xp), _actions(w, vectors, content, r, xp)]), xp)
    pointed = content.reshape(-1, WIDTH) @ w["pointing"]
    pointed = pointed.reshape(count, -1, 2, _PAIR + _CLUE)
    height = max(_MOST_PAIRS // (size + count), 1)
    blocks = [slice(top, top + height) for top in range(0, count, height)]
    kept = _evidence(w, r, pointed, blocks[0], e) if len(blocks) == 1 else None

    links = xp.concatenate([r.to_lines[0], r.relations[0, size:, size:]], 1)
    places: Array = 0
    for number in range(PASSES):
        stage = "later" if number else "first"
        links = links if known is None else xp.where(known < 0, links, known)
        kitchen = _kitchen(links * r.allowed, places, r, xp)
        nodes = _update(w, stage, nodes, kitchen, r, e)
        roles = _roles(w, stage, e.drop(nodes), size)
        scored = [
            _score(w, stage, roles, kitchen, kept or _evidence(w, r, pointed, rows, e), rows, e)
            for rows in blocks
        ]
        odds, places = scored[0] if kept else map(xp.concatenate, zip(*scored, strict=True))
        yield odds, places
        if number < PASSES - 1:
            links, places = _belief(odds, e), _belief(places, e)


def sigmoid(odds: Array, xp: Any = np) -> Array:
    """Log-odds as probabilities."""
    return 0.5 + 0.5 * xp.tanh(0.5 * odds)


def _belief(odds: Array, e: Engine) -> Array:
    """A probability without its faintest doubts, whose products would be slow denormal numbers."""
    return e.xp.rint(16 * e.xp.tanh(0.5 * e.settle(odds))) / 32 + 0.5


def _dense(w: Weights, name: str, x: Array) -> Array:
    y = x @ w[name]
    y += w[f"{name}+"]
    return y


def _normal(x: Array, xp: Any) -> Array:
    return x * ((xp.vecdot(x, x) / WIDTH + 1e-3) ** -0.5)[:, None]


def _lines(w: Weights, r: Inputs, xp: Any) -> Array:
    words = (_POOLING @ w["words"][r.line_words]).reshape(-1, 3 * WIDTH)
    return _dense(w, "line", xp.concatenate([words, r.line_flags], 1))


# A line's head, the other words of its name, and the rest.
_POOLING = np.diag(np.array([1, 0.5, 0.5], np.float32)).repeat([1, NAME_SLOTS, OTHER_SLOTS], 1)
_QUARTERS = np.full(CONTENT_SLOTS, 0.25, np.float32)


def _actions(w: Weights, vectors: Array, content: Array, r: Inputs, xp: Any) -> Array:
    slots = vectors[r.slots].reshape(len(content), -1)
    parts = [slots, _QUARTERS @ content, content.max(1), w["words"][r.verbs], r.action_flags]
    return _dense(w, "action", xp.concatenate(parts, 1))


class _Evidence(NamedTuple):
    """What the text says about some actions' pairs. A clue is what it says by naming a source."""

    uses: Array
    flows: Array
    line_clues: Array
    action_clues: Array


def _evidence(w: Weights, r: Inputs, pointed: Array, rows: slice, e: Engine) -> _Evidence:
    size = r.to_lines.shape[2]
    pointing = r.pointing[rows]
    uses = _by_pair(r.to_lines[:, rows], w["use features"])
    uses += pointing[:, :size] @ pointed[rows, :, 0]
    flows = _by_pair(r.to_actions[:, rows], w["flow features"])
    flows += pointing[:, size:] @ pointed[rows, :, 1]
    named = (pointing @ (4 * _QUARTERS))[..., None]
    return _Evidence(
        uses[..., :_PAIR].copy(),
        flows[..., :_PAIR].copy(),
        e.relu(uses[..., _PAIR:] * named[:, :size]),
        e.relu(flows[..., _PAIR:] * named[:, size:]),
    )


def _by_pair(features: Array, weights: Array) -> Array:
    """Features (F × rows × columns) times weights (F × width), as rows × columns × width."""
    kinds, rows, columns = features.shape
    return (features.reshape(kinds, -1).T @ weights).reshape(rows, columns, weights.shape[1])


class _Kitchen(NamedTuple):
    """What a set of links implies. All is in probabilities, and has a row for each action."""

    links: Array
    reached: Array  # the source has reached the action, by any path
    waiting: Array  # the earlier action's result is still open
    state: Array  # the features of each pair


def _kitchen(links: Array, places: Array, r: Inputs, xp: Any) -> _Kitchen:
    _, count, size = r.to_lines.shape
    flows, earlier = links[:, size:], r.allowed[:, size:]
    reached, leaps = links + flows @ links, flows
    for _ in range(1, min(_DOUBLINGS, (count - 1).bit_length())):
        leaps = xp.minimum(leaps @ leaps, 1)
        reached += leaps @ reached
    reached = xp.minimum(reached, 1)
    before = earlier @ links
    unused = xp.maximum(r.allowed - before, 0)
    waiting = unused[:, size:]
    passed_over = xp.concatenate([unused[:, :size].cumsum(1), waiting @ earlier], 1) / 1.5
    kinds = xp.concatenate([unused[:, :size], flows * places], 1)
    own = [links, reached, before, earlier.T @ links, flows @ reached, passed_over, kinds]
    state = xp.minimum(xp.concatenate(own), 2)
    around = state[: 3 * count] @ r.relations.mT
    state = xp.concatenate([state, around.reshape(-1, size + count)])
    return _Kitchen(links, reached, waiting, state.reshape(_STATE, count, size + count))


def _update(w: Weights, stage: str, nodes: Array, k: _Kitchen, r: Inputs, e: Engine) -> Array:
    """Each node hears from its relations, its lines, its inputs, its past, and what takes it."""
    xp = e.xp
    _, count, size = r.to_lines.shape
    total = size + count
    told = nodes @ w[f"{stage} message"]
    told = xp.concatenate([told, xp.ones((total, 1), xp.float32)], 1)  # which counts the tellers
    lines, actions = told[:size], told[size:]
    none = xp.zeros_like(lines)
    heard = [none, k.links[:, :size] @ lines, none, k.links[:, size:] @ actions]
    heard += [none, k.reached @ told, k.links.T @ actions]
    sums = xp.concatenate(heard).reshape(4, total, -1)
    means = sums[..., :-1] / xp.maximum(sums[..., -1:], 1)
    open_results = xp.concatenate([none[:, -1:], k.waiting @ actions[:, -1:]])
    counts = xp.log1p(xp.concatenate([sums[..., -1].T, open_results], 1))
    inputs = xp.concatenate([nodes, *r.relations @ told[:, :-1], *means, counts], 1)
    hidden = e.drop(e.relu(_dense(w, f"{stage} update", inputs)))
    return _normal(nodes + _dense(w, f"{stage} node", hidden), xp)


def _roles(w: Weights, stage: str, nodes: Array, size: int) -> tuple[Array, Array]:
    """Two vectors for each role: a line's as a source, and an action's as a taker of lines, as a
    taker of results, and as a source."""
    lines = _dense(w, f"{stage} as line", nodes[:size]).reshape(size, 2, _PAIR)
    actions = _dense(w, f"{stage} as action", nodes[size:]).reshape(-1, 6, _PAIR)
    return lines.transpose(1, 0, 2).copy(), actions.transpose(1, 0, 2).copy()


def _score(
    w: Weights,
    stage: str,
    roles: tuple[Array, Array],
    k: _Kitchen,
    text: _Evidence,
    rows: slice,
    e: Engine,
) -> tuple[Array, Array]:
    """The log-odds of some actions' links, and of their flows being places'."""
    lines, actions = roles
    size = lines.shape[1]
    # An action that names a line or an earlier action speaks of every result that holds it.
    clues = e.xp.concatenate(
        [k.reached[:, :size] @ text.line_clues, k.reached[:, size:] @ text.action_clues], 2
    )
    clues /= 1 + clues
    elsewhere = (k.waiting[rows, None] @ clues)[:, 0] @ w[f"{stage} open clues"]
    uses = _by_pair(k.state[:, rows, :size], w[f"{stage} use state"])
    uses += text.uses
    flows = _by_pair(k.state[:, rows, size:], w[f"{stage} flow state"])
    flows += text.flows
    flows += (clues.reshape(-1, 2 * _CLUE) @ w[f"{stage} clues"]).reshape(flows.shape)
    uses = _pair(w, f"{stage} use", uses, actions[:2, rows], lines, e)
    flows = _pair(w, f"{stage} flow", flows, actions[2:4, rows] + elsewhere, actions[4:], e)
    return e.xp.concatenate([uses[..., 0], flows[..., 0]], 1), flows[..., 1]


def _pair(w: Weights, name: str, pairs: Array, takers: Array, sources: Array, e: Engine) -> Array:
    """Two layers. The first adds the vectors of a pair's ends, and the second multiplies them."""
    rows, columns, _ = pairs.shape
    pairs += takers[0, :, None]
    pairs += sources[0]
    hidden = e.relu(pairs).reshape(-1, _PAIR) @ w[f"{name} score"]
    hidden += (takers[1, :, None] * sources[1]).reshape(-1, _PAIR)
    scores = _dense(w, f"{name} out", e.relu(hidden))
    return scores.reshape(rows, columns, scores.shape[1])
