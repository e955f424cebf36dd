// The twins of `layers.encode` and `layers.tag`.

#pragma once

inline void normalise(Matrix x) {
    for (int i = 0; i < x.rows; ++i)
        scale(x.row(i), 1 / std::sqrt(dot(x[i], x[i], x.columns) / x.columns + 1e-3f));
}

// x += relu(the convolution of x). A tile is four tokens that stand `reach` apart.
inline void convolve(const Convolution& c, Matrix x) {
    const Scratch::Loan loan(scratch);
    const int width = x.columns, reach = c.reach, span = Convolution::OUTPUTS * reach;
    const int tiles = x.rows / span * reach + std::min(x.rows % span, reach);
    const Matrix nothing = zeros(1, width), nowhere = zeros(1, width);
    const auto token = [&](int tile, int step, const Matrix& outside) {
        const int position = tile / reach * span + tile % reach + step * reach;
        return position >= 0 && position < x.rows ? x[position] : outside.at;
    };
    Matrix v[Convolution::POINTS], m[Convolution::POINTS];
    for (Matrix& point : v) point = scratch.uncleared(tiles, width);
    for (int t = 0; t < tiles; ++t) {
        float* in[Convolution::POINTS];
        for (int i = 0; i < Convolution::POINTS; ++i) in[i] = token(t, i - 1, nothing);
        for (int j = 0; j < width; j += LANES) {
            const auto d = [&](int i) { return load(in[i] + j); };
            const Lanes even = d(4) - 4 * d(2), odd = d(3) - 4 * d(1);
            const Lanes outer = d(4) - d(2), inner = 2 * (d(3) - d(1));
            const Lanes points[] = {
                4 * (d(0) - d(2)) + outer, even + odd, even - odd, outer + inner, outer - inner,
                d(5) - d(3) - 2 * inner};
            for (int i = 0; i < Convolution::POINTS; ++i) store(v[i][t] + j, points[i]);
        }
    }
    for (int i = 0; i < Convolution::POINTS; ++i) m[i] = product(v[i], c.points[i]);
    for (int t = 0; t < tiles; ++t) {
        float* out[Convolution::OUTPUTS];
        for (int i = 0; i < Convolution::OUTPUTS; ++i) out[i] = token(t, i, nowhere);
        for (int j = 0; j < width; j += LANES) {
            const auto p = [&](int i) { return load(m[i][t] + j); };
            const Lanes near = p(1) + p(2) + load(c.bias.at + j), far = p(3) + p(4);
            const Lanes near_odd = p(1) - p(2) + load(c.bias.at + j), far_odd = p(3) - p(4);
            const Lanes y[] = {p(0) + near + far, near_odd + 2 * far_odd, near + 4 * far,
                               near_odd + 8 * far_odd + p(5)};
            for (int i = 0; i < Convolution::OUTPUTS; ++i)
                store(out[i] + j, load(out[i] + j) + (y[i] > 0 ? y[i] : Lanes{}));
        }
    }
}

// Calls `found` with the place of each byte that is 1.
template <typename Found>
inline void for_ones(std::string_view bytes, Found found) {
    for (auto at = bytes.find(1); at != bytes.npos; at = bytes.find(1, at + 1)) found(int(at));
}

// `tokens.TokenRow` describes the three inputs.
inline void encode(const Weights& w, Matrix numbers, std::string_view traits,
                   std::string_view context, Matrix x) {
    if (!x.rows) return;
    const int kinds = traits.size() / x.rows;
    for (int t = 0; t < x.rows; ++t) put(x.row(t), w.words.row(numbers[t][0]));
    for_ones(traits, [&](int at) { add(x.row(at / kinds), w.flags.row(at % kinds)); });
    for_ones(context, [&](int at) { add(x.row(at % x.rows), w.flags.row(kinds + at / x.rows)); });
    for (const Convolution& convolution : w.convolutions) convolve(convolution, x);
    normalise(x);
}

// A row for the log-odds that each token is an action, and one that such an action is optional.
inline void tag(const Weights& w, Matrix vectors, Matrix odds) {
    const Matrix hidden = w.tag(vectors);
    rectify(hidden);
    const Matrix scores = w.tag_out(hidden);
    for (int t = 0; t < scores.rows; ++t) {
        const float none = scores[t][0], action = scores[t][1], optional = scores[t][2];
        odds[0][t] = action + std::log(1 + std::exp(optional - action)) - none;
        odds[1][t] = optional - action;
    }
}
