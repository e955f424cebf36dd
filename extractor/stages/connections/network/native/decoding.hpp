// The twin of decoding.py.

#pragma once

constexpr int SIGNS = 5;
constexpr float SUREST = 12, LAST_CHANCE_OF_LINE = -0.5, LAST_CHANCE_OF_RESULT = -2.5;
constexpr float AGAINST[SIGNS] = {-1, 1, 1, -1, 1};

struct Link {
    int taker, source;
    float chance;
    bool is_place;
};

inline float chance_of(const float (&signs)[SIGNS], const float* calibration) {
    float odds = calibration[2 * SIGNS];
    for (int i = 0; i < SIGNS; ++i) {
        const float sign = std::clamp(signs[i], -SUREST, SUREST);
        odds += calibration[i] * sign +
                calibration[SIGNS + i] * std::log(1 + std::exp(sign * AGAINST[i]));
    }
    return 1 / (1 + std::exp(-odds));
}

// A row for each action: the log-odds of its verb, and of the likeliest other token of its clause.
inline Matrix verb_signs(const Facts& f, const float* verb_odds, int tokens) {
    const Matrix signs = zeros(f.count, 2), is_verb = zeros(1, tokens);
    for (int a = 0; a < f.count; ++a) is_verb[0][int(f.slots[a][0])] = 1;
    for (int a = 0; a < f.count; ++a) {
        signs[a][0] = std::abs(verb_odds[int(f.slots[a][0])]), signs[a][1] = -SUREST;
        for (int slot = 0; slot < f.content.columns; ++slot)
            if (const int token = f.content[a][slot]; token >= 0 && !is_verb[0][token])
                signs[a][1] = std::max(signs[a][1], verb_odds[token]);
    }
    return signs;
}

inline std::vector<Link> choose(const Facts& f, Matrix odds, Matrix places, Matrix verbs,
                                Matrix calibration) {
    const int size = f.size, count = f.count;
    for (int i = 0; i < f.known.rows; ++i)
        odds[int(f.known[i][0])][int(f.known[i][1])] = f.known[i][2] ? SUREST : -SUREST;
    std::vector<float> least(size + count, LAST_CHANCE_OF_RESULT);
    std::fill_n(least.begin(), size, LAST_CHANCE_OF_LINE);
    for (int a = 0; a < count; ++a)
        for (int s = 0; s < size + a; ++s) least[s] = std::clamp(odds[a][s], least[s], 0.0f);

    std::vector<Link> links;
    std::vector<float> refused_to(2 * count, -SUREST), refused_from(size + count, -SUREST);
    for (int a = 0; a < count; ++a)
        for (int s = 0; s < size + a; ++s)
            if (odds[a][s] >= least[s]) {
                links.push_back({a, s, 0, s >= size && places[a][s - size] > 0});
            } else {
                float &to = refused_to[2 * a + (s >= size)], &from = refused_from[s];
                to = std::max(to, odds[a][s]), from = std::max(from, odds[a][s]);
            }
    for (Link& link : links) {
        const int a = link.taker, s = link.source, is_flow = s >= size,
                  other = is_flow ? s - size : a;
        link.chance = chance_of(
            {odds[a][s], refused_to[2 * a + is_flow], refused_from[s],
             std::min(verbs[a][0], verbs[other][0]), std::max(verbs[a][1], verbs[other][1])},
            calibration[is_flow]);
    }
    return links;
}
