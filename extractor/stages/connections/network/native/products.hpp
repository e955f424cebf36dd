// Matrix products, which are most of the work.

#pragma once

// One tile of a product. Its sums stay in registers, of which x86 has 16.
template <bool ADD, int ROWS, int WIDE>
inline void tile(const Matrix& out, const Matrix& a, const Matrix& b, int row, int column) {
    Lanes sums[ROWS][WIDE] = {};
    const float *left = a[row], *right = b.at + column;
    for (int k = a.columns; k; --k, left += a.across, right += b.down)
        for (int i = 0; i < ROWS; ++i)
            for (int j = 0; j < WIDE; ++j) sums[i][j] += left[i * a.down] * load(right + j * LANES);
    for (int i = 0; i < ROWS; ++i)
        for (int j = 0; j < WIDE; ++j) {
            float* const at = out[row + i] + column + j * LANES;
            store(at, ADD ? load(at) + sums[i][j] : sums[i][j]);
        }
}

template <bool ADD, int ROWS, int WIDE>
inline void tiles(const Matrix& out, const Matrix& a, const Matrix& b, int row, int column) {
    for (; row + ROWS <= a.rows; row += ROWS) tile<ADD, ROWS, WIDE>(out, a, b, row, column);
    if constexpr (ROWS > 1) tiles<ADD, ROWS - 1, WIDE>(out, a, b, row, column);
}

// out = a @ b or, with ADD, out += a @ b. Only `a` may be transposed.
template <bool ADD>
__attribute__((noinline)) void multiply(const Matrix& out, const Matrix& a, const Matrix& b) {
    int column = 0;
    for (; b.columns - column > LANES; column += 2 * LANES) {
        if (whole_lanes(b.columns - column) == 3 * LANES)
            return tiles<ADD, 4, 3>(out, a, b, 0, column);
        tiles<ADD, 6, 2>(out, a, b, 0, column);
    }
    if (column < b.columns) tiles<ADD, 8, 1>(out, a, b, 0, column);
}

// A mismatch would read past a matrix, and zeros in the other would hide that from every test.
inline void check_depth(const Matrix& a, const Matrix& b) {
    if (a.columns != b.rows) throw std::invalid_argument("a product of those shapes");
}

inline void add_product(Matrix out, Matrix a, Matrix b) {
    check_depth(a, b);
    constexpr int DEPTH = 128;  // rows of `b` at a time, whose strip then fits the first cache
    for (int k = 0; k < b.rows; k += DEPTH) {
        const int depth = std::min(DEPTH, b.rows - k);
        multiply<true>(out, a.strip(k, depth), b.band(k, depth));
    }
}

inline Matrix product(Matrix a, Matrix b) {
    check_depth(a, b);
    const Matrix out = scratch.uncleared(a.rows, b.columns);
    multiply<false>(out, a, b);
    return out;
}

// x @ weights + bias
struct Dense {
    Matrix weights, bias;

    Matrix operator()(Matrix x) const {
        const Matrix out = scratch.uncleared(x.rows, weights.columns);
        put(out, bias);
        add_product(out, x, weights);
        return out;
    }
};
