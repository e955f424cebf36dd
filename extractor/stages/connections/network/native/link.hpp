// The twin of `layers.link`, function for function.

#pragma once

constexpr int OWN_STATE = 7, STATE = OWN_STATE + 3 * RELATIONS, SUMS = 4, DOUBLINGS = 5;
constexpr int NAME_SLOTS = 5, OTHER_SLOTS = 4;

inline Matrix first_nodes(const Weights& w, Matrix vectors, const Facts& f) {
    const int width = vectors.columns, slots = f.slots.columns;
    const Matrix nodes = zeros(f.size + f.count, width);
    const Scratch::Loan loan(scratch);
    const Matrix lines = zeros(f.size, w.line.weights.rows);
    const Matrix actions = zeros(f.count, w.action.weights.rows);
    const auto vector = [&](int token) {
        return vectors.row(token < 0 ? vectors.rows - 1 : token);
    };
    for (int l = 0; l < f.size; ++l) {
        for (int slot = 0; slot < f.line_words.columns; ++slot) {
            const Matrix pool =
                lines.row(l).strip(((slot > 0) + (slot > NAME_SLOTS)) * width, width);
            add(pool, w.words.row(f.line_words[l][slot]), slot ? 0.5 : 1);
        }
        std::copy_n(f.line_flags[l], f.line_flags.columns, lines[l] + 3 * width);
    }
    for (int a = 0; a < f.count; ++a) {
        const auto part = [&](int index) { return actions.row(a).strip(index * width, width); };
        for (int slot = 0; slot < slots; ++slot) put(part(slot), vector(f.slots[a][slot]));
        put(part(slots + 1), vector(f.content[a][0]));
        for (int slot = 0; slot < f.content.columns; ++slot) {
            add(part(slots), vector(f.content[a][slot]), 0.25);
            combine(part(slots + 1), vector(f.content[a][slot]), EACH(to > from ? to : from));
            if (f.content[a][slot] < 0) break;
        }
        put(part(slots + 2), w.words.row(f.verbs[a][0]));
        std::copy_n(f.action_flags[a], f.action_flags.columns, actions[a] + (slots + 3) * width);
    }
    put(nodes.band(0, f.size), w.line(lines));
    put(nodes.band(f.size, f.count), w.action(actions));
    normalise(nodes);
    return nodes;
}

// A row for each pair of one kind: what the text says of it, and then its clue.
template <typename FirstPair>
inline Matrix evidence(const TextWeights& w, int width, Matrix vectors, const Facts& f,
                       Matrix features, Matrix pointing, FirstPair first_pair) {
    struct Pointer {
        int pair, token;
        float share;
    };
    const Matrix found = product(features, w.features);
    const Scratch::Loan loan(scratch);
    const Matrix named = zeros(1, found.rows);
    std::vector<Pointer> pointers;
    std::vector<int> tokens, rows(f.content.columns);
    for (int a = 0; a < f.count; ++a) {
        std::fill(rows.begin(), rows.end(), -1);
        for (int pair = first_pair(a); pair < first_pair(a + 1); ++pair) {
            const float strength = sum(pointing.row(pair));
            named[0][pair] = std::min(strength, 1.0f);
            for (int slot = 0; strength && slot < pointing.columns; ++slot) {
                if (!pointing[pair][slot]) continue;
                if (rows[slot] < 0)
                    rows[slot] = tokens.size(), tokens.push_back(f.content[a][slot]);
                pointers.push_back(
                    {pair, rows[slot], pointing[pair][slot] / std::max(strength, 1.0f)});
            }
        }
    }
    const Matrix content = zeros(tokens.size(), vectors.columns);
    for (int i = 0; i < content.rows; ++i) put(content.row(i), vectors.row(tokens[i]));
    const Matrix pointed = product(content, w.pointing);
    for (const Pointer& p : pointers) add(found.row(p.pair), pointed.row(p.token), p.share);
    const Matrix clues = found.strip(width, found.columns - width);
    for (int pair = 0; pair < found.rows; ++pair) scale(clues.row(pair), named[0][pair]);
    rectify(clues);
    return found;
}

struct Kitchen {
    Matrix links, reached, waiting;
    Matrix state;  // a band of rows for each feature, and in it a row for each action
};

inline Kitchen kitchen(Matrix links, Matrix places, const Inputs& r, int size) {
    const int count = links.rows;
    const Matrix flows = links.strip(size, count), reached = copy(links);
    const Matrix waiting = zeros(count, count), state = zeros(STATE * count, size + count);
    const auto feature = [&](int index) { return state.band(index * count, count); };
    add_product(reached, flows, links);
    Matrix leaps = zeros(count, count);
    for (int a = 0; a < count; ++a) std::copy_n(links[a] + size, a, leaps[a]);
    for (int doubling = 1; doubling < DOUBLINGS && (count - 1) >> doubling; ++doubling) {
        leaps = product(leaps, leaps);
        cap(leaps, 1);
        add(reached, product(leaps, reached));
    }
    cap(reached, 1);
    const Matrix before = feature(2), after = feature(3), passed_over = feature(5),
                 kinds = feature(6);
    put(feature(0), links);
    put(feature(1), reached);
    for (int a = 1, b = count - 2; a < count; ++a, --b) {
        put(before.row(a), before.row(a - 1)), add(before.row(a), links.row(a - 1));
        put(after.row(b), after.row(b + 1)), add(after.row(b), links.row(b + 1));
    }
    add_product(feature(4), flows, reached);
    for (int a = 0; a < count; ++a) {
        float lines = 0, results = 0;
        for (int l = 0; l < size; ++l) {
            lines += kinds[a][l] = std::max(1 - before[a][l], 0.0f);
            passed_over[a][l] = lines / 1.5f;
        }
        for (int b = a - 1; b >= 0; --b) {
            passed_over[a][size + b] = results / 1.5f;
            results += waiting[a][b] = std::max(1 - before[a][size + b], 0.0f);
            kinds[a][size + b] = links[a][size + b] * places[a][b];
        }
    }
    cap(state.band(0, OWN_STATE * count), 2);
    for (int i = 0; i < RELATIONS; ++i)
        add_product(state.band((OWN_STATE + 3 * i) * count, 3 * count), state.band(0, 3 * count),
                    r.relations[i]);
    return {links, reached, waiting, state};
}

inline void update(const PassWeights& w, Matrix nodes, const Kitchen& k, const Inputs& r) {
    const Scratch::Loan loan(scratch);
    const int count = k.links.rows, size = nodes.rows - count, width = nodes.columns;
    const Matrix told = product(nodes, w.message),
                 inputs = zeros(nodes.rows, w.update.weights.rows);
    const Matrix lines = told.band(0, size), actions = told.band(size, count);
    const auto message = [&](int i) {
        return inputs.strip(width + i * told.columns, told.columns);
    };
    const Matrix counts = message(RELATIONS + SUMS);
    const auto hear = [&](int i, Matrix weights, Matrix tellers) {
        const int first = nodes.rows - weights.rows;
        const Matrix mean = message(RELATIONS + i).band(first, weights.rows);
        add_product(mean, weights, tellers);
        for (int n = 0; n < weights.rows; ++n) {
            const float total = sum(weights.row(n));
            scale(mean.row(n), 1 / std::max(total, 1.0f));
            counts[first + n][i] = std::log(1 + total);
        }
    };
    put(inputs.strip(0, width), nodes);
    for (int i = 0; i < RELATIONS; ++i) add_product(message(i), r.relations[i].transposed(), told);
    hear(0, k.links.strip(0, size), lines);
    hear(1, k.links.strip(size, count), actions);
    hear(2, k.reached, told);
    hear(3, k.links.transposed(), actions);
    for (int a = 0; a < count; ++a) counts[size + a][SUMS] = std::log(1 + sum(k.waiting.row(a)));
    // A line takes nothing, so the first three of its sums are always empty.
    const int gap = width + RELATIONS * told.columns, rest = gap + 3 * told.columns;
    const Matrix hidden = Dense{w.update.weights.band(0, gap), w.update.bias}(inputs.strip(0, gap));
    add_product(hidden.band(size, count), inputs.band(size, count).strip(gap, rest - gap),
                w.update.weights.band(gap, rest - gap));
    add_product(hidden, inputs.strip(rest, inputs.columns - rest),
                w.update.weights.band(rest, inputs.columns - rest));
    rectify(hidden);
    add(nodes, w.node(hidden));
    normalise(nodes);
}

// Two layers, for one action's pairs of one kind. `taker` and `sources` have two vectors in a row.
inline void score_pairs(const PairWeights& w, Matrix pairs, Matrix state, Matrix taker,
                        Matrix sources, float* odds, float* place_odds) {
    const int width = pairs.columns;
    add_product(pairs, state, w.state);
    add(pairs, taker);
    combine(pairs, sources, EACH(to + from > 0 ? to + from : Lanes{}));
    const Matrix hidden = copy(sources.strip(width, width));
    combine(hidden, taker.strip(width, width), EACH(to * from));
    add_product(hidden, pairs, w.score);
    rectify(hidden);
    for (int i = 0; i < pairs.rows; ++i) {
        odds[i] = dot(hidden[i], w.out[0], width) + w.out_bias[0][0];
        if (place_odds) place_odds[i] = dot(hidden[i], w.out[1], width) + w.out_bias[0][1];
    }
}

inline void score(const PassWeights& w, Matrix nodes, const Kitchen& k, const Facts& f, Matrix uses,
                  Matrix flows, Matrix odds, Matrix places) {
    const int size = f.size, count = f.count, width = w.clues.columns, clue = w.clues.rows / 2;
    const Matrix lines = w.as_line(nodes.band(0, size)),
                 actions = w.as_action(nodes.band(size, count));
    const auto role = [&](int index) { return actions.strip(2 * index * width, 2 * width); };
    for (int a = 0; a < count; ++a) {
        const Scratch::Loan loan(scratch);
        const Matrix state{k.state[a], size + a, STATE, 1, count * k.state.down};
        const Matrix of_lines = uses.band(f.uses_of(a), size),
                     of_actions = flows.band(f.flows_into(a), a);
        score_pairs(w.use, copy(of_lines.strip(0, width)), state.band(0, size), role(0).row(a),
                    lines, odds[a], nullptr);

        const Matrix pairs = copy(of_actions.strip(0, width)), taker = copy(role(1).row(a));
        const Matrix elsewhere = zeros(1, width);
        for (int kind = 0; kind < 2; ++kind) {
            const Matrix named = kind ? of_actions : of_lines;
            const Matrix clues = product(k.reached.band(0, a).strip(kind * size, named.rows),
                                         named.strip(width, clue));
            combine(clues, clues, EACH(to / (1 + from)));
            add_product(pairs, clues, w.clues.band(kind * clue, clue));
            add_product(elsewhere, product(k.waiting.row(a).strip(0, a), clues),
                        w.open_clues.band(kind * clue, clue));
        }
        add(taker.strip(0, width), elsewhere), add(taker.strip(width, width), elsewhere);
        score_pairs(w.flow, pairs, state.band(size, a), taker, role(2).band(0, a), odds[a] + size,
                    places[a]);
    }
}

inline float belief(float odds) {
    return std::abs(odds) > 5 ? odds > 0 : std::rint(16 * std::tanh(0.5f * odds)) / 32 + 0.5f;
}

// Fills in the odds of the pairs that could be links. It ends early once none is within `settled`.
inline void link(const Weights& w, Matrix vectors, const Facts& f, int passes, float settled,
                 Matrix odds, Matrix place_odds) {
    const int size = f.size, count = f.count, width = w.first.clues.columns;
    const Inputs r = inputs_of(f);
    const Matrix nodes = first_nodes(w, vectors, f);
    const Matrix uses = evidence(w.use_text, width, vectors, f, r.to_lines, r.pointing_to_lines,
                                 [&](int a) { return f.uses_of(a); });
    const Matrix flows = evidence(w.flow_text, width, vectors, f, r.to_actions,
                                  r.pointing_to_actions, [&](int a) { return f.flows_into(a); });
    const Matrix links = zeros(count, size + count), places = zeros(count, count);
    for (int a = 0; a < count; ++a) {
        for (int l = 0; l < size; ++l) links[a][l] = r.to_lines[f.uses_of(a) + l][TAKEN];
        if (a) links[a][size + a - 1] = 1;
    }
    for (int pass = 0; pass < passes; ++pass) {
        const Scratch::Loan loan(scratch);
        const PassWeights& stage = pass ? w.later : w.first;
        for (int i = 0; i < f.known.rows; ++i)
            links[int(f.known[i][0])][int(f.known[i][1])] = f.known[i][2];
        const Kitchen k = kitchen(links, places, r, size);
        update(stage, nodes, k, r);
        score(stage, nodes, k, f, uses, flows, odds, place_odds);
        bool doubtful = false;
        for (int a = 0; a < count; ++a)
            for (int s = 0; s < size + a; ++s) {
                doubtful |= std::abs(odds[a][s]) < settled;
                links[a][s] = belief(odds[a][s]);
                if (s >= size) places[a][s - size] = belief(place_odds[a][s - size]);
            }
        if (!doubtful) return;
    }
}
