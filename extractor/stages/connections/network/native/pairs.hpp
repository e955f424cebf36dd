// The twin of pairs.py, which says what each feature means.
//
// Only the pairs that could be links are held: a row for each action with each line, and with each
// earlier action.

#pragma once

constexpr int WAYS = 5, OVERLAPS = WAYS + 3, RELATIONS = 4;
constexpr int OWN_LINE_FEATURES = OVERLAPS + 6, ACTION_FEATURES = OVERLAPS + 13;
constexpr int HEAD = 0, WORD = 1, TITLE = 3;   // ways
constexpr int TAKEN = 0, SCORE = 2, BEST = 3;  // features that the matcher gives
constexpr float WEIGHT_OF_WAY[WAYS] = {2, 2, 1, 0.5, 1};

// `nodes.Facts`, with a number for each stem. Stem 0 is the empty one, and token -1 is none.
struct Facts {
    int count, size, matcher_features;  // of actions, lines, and features in `matches`
    Matrix verbs, slots, content, action_flags, positions, line_words, line_flags, groups;
    Matrix matches, hints, known;
    std::vector<int> token_stems, way_stems, way_starts;
    int stem_count;

    int uses_of(int action) const { return action * size; }
    int flows_into(int action) const { return action * (action - 1) / 2; }
    int stem_of(int token) const { return token < 0 ? 0 : token_stems[token]; }
};

struct Inputs {
    Matrix to_lines, to_actions, pointing_to_lines, pointing_to_actions;
    Matrix relations[RELATIONS];  // transposed: a row for each source that is heard
};

// For each stem, the sources that it points to and a bit for each way in which it does.
class SharedWords {
  public:
    struct Target {
        int source, ways;
    };

    explicit SharedWords(const Facts& f)
        : starts_(f.stem_count + 1),
          ends_(f.stem_count),
          words_(f.size + f.count),
          users_(2 * f.stem_count),
          targets_(f.way_stems.size()),
          facts_(f) {
        for (int stem : f.way_stems) ++starts_[stem + 1];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        std::copy_n(starts_.begin(), f.stem_count, ends_.begin());
        for (int source = 0; source < f.size + f.count; ++source)
            for (int way = 0; way < WAYS; ++way)
                for_stems(source, way, [&](int stem) {
                    int& end = ends_[stem];
                    if (end == starts_[stem] || targets_[end - 1].source != source)
                        targets_[end++] = {source, 0};
                    targets_[end - 1].ways |= 1 << way;
                    if (way == WORD) ++words_[source], ++users_[2 * stem + (source >= f.size)];
                });
    }

    // Each stem of a source's way, once.
    template <typename Visit>
    void for_stems(int source, int way, Visit visit) const {
        const int* first = facts_.way_stems.data() + facts_.way_starts[source * WAYS + way];
        const int* last = facts_.way_stems.data() + facts_.way_starts[source * WAYS + way + 1];
        for (const int* stem = first; stem != last; ++stem)
            if (*stem && std::find(first, stem, *stem) == stem) visit(*stem);
    }

    // Each source before `limit` that a stem points to.
    template <typename Visit>
    void for_targets(int stem, int limit, Visit visit) const {
        for (int i = starts_[stem]; i < ends_[stem] && targets_[i].source < limit; ++i)
            visit(targets_[i].source, targets_[i].ways);
    }

    // A row for each source that the action could take.
    void overlap(int action, Matrix found) const {
        const int size = facts_.size, own = size + action;
        for_stems(own, WORD, [&](int stem) {
            for_targets(stem, own, [&](int source, int ways) {
                for (int way = 0; way < WAYS; ++way) found[source][way] += ways >> way & 1;
                if (!(ways >> WORD & 1)) return;
                found[source][5] = found[source][WORD] / words_[source];
                found[source][6] += 1.0f / users_[2 * stem + (source >= size)];
            });
        });
        for_stems(own, TITLE, [&](int stem) {
            for_targets(stem, own,
                        [&](int source, int ways) { found[source][7] += ways >> TITLE & 1; });
        });
        cap(found, 2);
    }

    void pointing(int action, Matrix found) const {
        for (int slot = 0; slot < facts_.content.columns; ++slot)
            for_targets(facts_.stem_of(facts_.content(action, slot)), facts_.size + action,
                        [&](int source, int ways) {
                            for (int way = 0; way < WAYS; ++way)
                                found[source][slot] += (ways >> way & 1) * WEIGHT_OF_WAY[way];
                        });
    }

  private:
    std::vector<int> starts_, ends_, words_, users_;
    std::vector<Target> targets_;
    const Facts& facts_;
};

inline void describe_lines(const Facts& f, Matrix features) {
    for (int i = 0; i < f.matches.rows; ++i) {
        const float* match = f.matches[i];
        float& value = features[f.uses_of(match[0]) + int(match[1])][int(match[2])];
        value = std::max(value, match[3]);
    }
    const int overlap = f.matcher_features;
    for (int line = 0; line < f.size; ++line) {
        const auto pair = [&](int action) { return features[f.uses_of(action) + line]; };
        const auto names = [&](int action) { return pair(action)[BEST] || pair(action)[overlap]; };
        float before = 0, after = 0, top = 0;
        for (int a = 0; a < f.count; ++a) after += names(a), top = std::max(top, pair(a)[SCORE]);
        for (int a = 0; a < f.count; ++a) {
            float* own = pair(a) + overlap + OVERLAPS;
            after -= names(a);
            own[0] = std::min(before, 2.0f), own[1] = std::min(after, 2.0f);
            own[2] = pair(a)[SCORE] - top;
            own[3] = double(a) / f.count - double(line) / f.size;
            own[4] = std::abs(own[3]), own[5] = 1;
            before += names(a);
        }
    }
}

inline void describe_actions(const Facts& f, Matrix features) {
    for (int a = 0; a < f.count; ++a)
        for (int b = 0; b < a; ++b) {
            const float *one = f.positions[a], *other = f.positions[b];
            const float actions = a - b, sentences = std::abs(one[0] - other[0]);
            const float steps = std::abs(one[1] - other[1]);
            float* own = features[f.flows_into(a) + b] + OVERLAPS;
            own[0] = actions == 1, own[1] = actions == 2, own[2] = actions == 3;
            own[3] = sentences == 0, own[4] = sentences == 1;
            own[5] = steps == 0, own[6] = steps == 1, own[7] = one[2] == other[2];
            own[8] = 2 / (2 + actions), own[9] = 2 / (2 + sentences), own[10] = 2 / (2 + steps);
            own[11] = (int(one[3]) & int(other[3])) != 0, own[12] = 1;
        }
}

inline void relate(const Facts& f, const SharedWords& shared, Matrix* relations) {
    const int size = f.size, total = size + f.count;
    for (int r = 0; r < RELATIONS; ++r) relations[r] = zeros(total, total);
    for (int s = 1; s < total; ++s) relations[0][s - 1][s] = relations[1][s][s - 1] = s != size;
    for (int line = 0; line < size; ++line) {
        shared.for_stems(line, HEAD, [&](int stem) {
            shared.for_targets(stem, size, [&](int rival, int ways) {
                if (ways >> HEAD & 1) relations[2][line][rival] = 1;
            });
        });
        for (int other = 0; other < size; ++other)
            relations[3][line][other] = f.groups[line][0] == f.groups[other][0];
    }
    for (int r = 2; r < RELATIONS; ++r) {
        for (int a = 0; a < f.count; ++a)
            for (int b = 0; b < f.count; ++b)
                relations[r][size + a][size + b] = f.positions[a][r - 2] == f.positions[b][r - 2];
        const Matrix tellers = zeros(1, total);
        for (int s = 0; s < total; ++s) relations[r][s][s] = 0, add(tellers, relations[r].row(s));
        combine(relations[r], tellers, EACH(from > 1 ? to / from : to));
    }
}

inline Inputs inputs_of(const Facts& f) {
    const int size = f.size, uses = f.uses_of(f.count), flows = f.flows_into(f.count);
    const int slots = f.content.columns;
    Inputs r{zeros(uses, f.matcher_features + OWN_LINE_FEATURES),
             zeros(flows, ACTION_FEATURES),
             zeros(uses, slots),
             zeros(flows, slots),
             {}};
    const SharedWords shared(f);
    for (int a = 0; a < f.count; ++a) {
        const Scratch::Loan loan(scratch);
        const Matrix overlap = zeros(size + a, OVERLAPS), pointing = zeros(size + a, slots);
        shared.overlap(a, overlap);
        shared.pointing(a, pointing);
        put(r.to_lines.band(f.uses_of(a), size).strip(f.matcher_features, OVERLAPS), overlap);
        put(r.to_actions.band(f.flows_into(a), a).strip(0, OVERLAPS), overlap.band(size, a));
        put(r.pointing_to_lines.band(f.uses_of(a), size), pointing);
        put(r.pointing_to_actions.band(f.flows_into(a), a), pointing.band(size, a));
    }
    for (int i = 0; i < f.hints.rows; ++i) {
        const float* hint = f.hints[i];
        r.pointing_to_lines[f.uses_of(hint[0]) + int(hint[1])][int(hint[2])] += hint[3];
    }
    describe_lines(f, r.to_lines);
    describe_actions(f, r.to_actions);
    relate(f, shared, r.relations);
    return r;
}
