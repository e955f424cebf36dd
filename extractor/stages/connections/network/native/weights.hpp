// A network's weights, under the names of `layers.shapes`.

#pragma once

struct Dense {
    Matrix weights, bias;

    Matrix operator()(Matrix x) const {
        const Matrix out = zeros(x.rows, weights.columns);
        put(out, bias);
        add_product(out, x, weights);
        return out;
    }
};

// A convolution over three tokens, as the six matrices of Winograd's F(4, 3). These give four
// outputs for six products, where the plain way takes twelve (Lavin and Gray, 2016).
struct Convolution {
    static constexpr int OUTPUTS = 4, POINTS = 6;
    int reach;
    Matrix points[POINTS], bias;
};

struct PairWeights {
    Matrix features, pointing, state, score, out, out_bias;  // `out` is transposed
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
    PassWeights first, later;

    Weights(const Named& named, const std::vector<int>& dilations) {
        const auto kept = [&](const std::string& name) { return keep(named(name)); };
        const auto dense = [&](const std::string& name) {
            return Dense{kept(name), kept(name + "+")};
        };
        words = kept("words"), flags = kept("flags");
        for (int reach : dilations) {
            const std::string name = "convolve" + std::to_string(convolutions.size());
            convolutions.push_back(winograd(copy_of(named(name)), kept(name + "+"), reach));
        }
        tag = dense("tag"), tag_out = dense("tag out"), action = dense("action"),
        line = dense("line");
        const Matrix pointing = named("pointing");
        const int half = pointing.columns / 2;
        first.use.features = kept("use features"),
        first.use.pointing = keep(pointing.strip(0, half));
        first.flow.features = kept("flow features"),
        first.flow.pointing = keep(pointing.strip(half, half));
        for (const std::string stage : {"first ", "later "}) {
            PassWeights& w = stage == "first " ? first : later;
            w.message = kept(stage + "message");
            w.clues = kept(stage + "clues"), w.open_clues = kept(stage + "open clues");
            w.update = dense(stage + "update"), w.node = dense(stage + "node");
            w.as_action = dense(stage + "as action"), w.as_line = dense(stage + "as line");
            for (const std::string kind : {"use ", "flow "}) {
                PairWeights& pair = kind == "use " ? w.use : w.flow;
                pair.state = kept(stage + kind + "state"),
                pair.score = kept(stage + kind + "score");
                pair.out = keep(named(stage + kind + "out").transposed());
                pair.out_bias = kept(stage + kind + "out+");
            }
        }
    }

  private:
    Scratch memory_;

    static Matrix copy_of(Matrix x, Scratch& memory = scratch) {
        const Matrix out = memory.zeros(x.rows, x.columns);
        for (int i = 0; i < x.rows; ++i)
            for (int j = 0; j < x.columns; ++j) out[i][j] = x(i, j);
        return out;
    }

    Matrix keep(Matrix x) { return copy_of(x, memory_); }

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
