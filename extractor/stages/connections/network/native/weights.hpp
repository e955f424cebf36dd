// A network's weights, under the names of `layers.shapes`.

#pragma once

// A convolution over three tokens, as the six matrices of Winograd's F(4, 3). These give four
// outputs for six products, where the plain way takes twelve (Lavin and Gray, 2016).
struct Convolution {
    static constexpr int OUTPUTS = 4, POINTS = 6;
    int reach;
    Matrix points[POINTS], bias;
};

struct TextWeights {
    Matrix features, pointing;
};

struct PairWeights {
    Matrix state, score, out, out_bias;  // `out` is transposed
};

struct PassWeights {
    Matrix message, clues, open_clues;
    Dense update, node, as_action, as_line;
    PairWeights use, flow;
};

class Weights {
  public:
    using Named = std::function<Matrix(const std::string&)>;

    Matrix words, flags;
    std::vector<Convolution> convolutions;
    Dense tag, tag_out, action, line;
    TextWeights use_text, flow_text;
    PassWeights first, later;

    Weights(const Named& named, const std::vector<int>& dilations) {
        const auto kept = [&](const std::string& name) { return keep(named(name)); };
        const auto dense = [&](const std::string& name) {
            return Dense{kept(name), kept(name + "+")};
        };
        words = kept("words");
        flags = kept("flags");
        for (int reach : dilations) {
            const std::string name = "convolve" + std::to_string(convolutions.size());
            convolutions.push_back(winograd(named(name), kept(name + "+"), reach));
        }
        tag = dense("tag");
        tag_out = dense("tag out");
        action = dense("action");
        line = dense("line");
        const Matrix pointing = named("pointing");
        const int half = pointing.columns / 2;
        use_text = {kept("use features"), keep(pointing.strip(0, half))};
        flow_text = {kept("flow features"), keep(pointing.strip(half, half))};
        const auto pair = [&](const std::string& name) {
            return PairWeights{kept(name + " state"), kept(name + " score"),
                               keep(named(name + " out").transposed()), kept(name + " out+")};
        };
        const auto pass = [&](const std::string& name) {
            return PassWeights{
                kept(name + " message"),  kept(name + " clues"), kept(name + " open clues"),
                dense(name + " update"),  dense(name + " node"), dense(name + " as action"),
                dense(name + " as line"), pair(name + " use"),   pair(name + " flow")};
        };
        first = pass("first");
        later = pass("later");
    }

  private:
    Scratch memory_;

    Matrix keep(Matrix x) {
        const Matrix out = memory_.zeros(x.rows, x.columns);
        for (int i = 0; i < x.rows; ++i)
            for (int j = 0; j < x.columns; ++j) out[i][j] = x(i, j);
        return out;
    }

    Convolution winograd(Matrix taps, Matrix bias, int reach) {
        constexpr float G[Convolution::POINTS][3] = {{6, 0, 0}, {-4, -4, -4}, {-4, 4, -4},
                                                     {1, 2, 4}, {1, -2, 4},   {0, 0, 24}};
        const int width = taps.columns;
        Convolution found{reach, {}, bias};
        for (int point = 0; point < Convolution::POINTS; ++point) {
            found.points[point] = memory_.zeros(width, width);
            for (int tap = 0; tap < 3; ++tap)
                add(found.points[point], taps.band(tap * width, width), G[point][tap] / 24);
        }
        return found;
    }
};
