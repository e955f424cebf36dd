// Matrices as views of scratch memory, and arithmetic on their elements.

#pragma once

constexpr int LANES = 8;
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float))));

// By way of memcpy, since a row need not be aligned.
inline Lanes load(const float* at) {
    Lanes lanes;
    std::memcpy(&lanes, at, sizeof lanes);
    return lanes;
}
inline void store(float* at, Lanes lanes) { std::memcpy(at, &lanes, sizeof lanes); }

inline int whole_lanes(int columns) { return (columns + LANES - 1) / LANES * LANES; }

// A view. Each row has room for whole lanes, so a loop over lanes may run past `columns`.
struct Matrix {
    float* at = nullptr;
    int rows = 0, columns = 0;
    std::ptrdiff_t down = 0, across = 1;

    float& operator()(int row, int column) const { return at[row * down + column * across]; }
    float* operator[](int row) const { return at + row * down; }
    Matrix band(int first, int count) const {
        return {(*this)[first], count, columns, down, across};
    }
    Matrix strip(int first, int count) const {
        return {at + first * across, rows, count, down, across};
    }
    Matrix row(int index) const { return band(index, 1); }
    Matrix transposed() const { return {at, columns, rows, across, down}; }
};

// Memory that is handed out in order and taken back all at once.
class Scratch {
  public:
    Matrix zeros(int rows, int columns) {
        const Matrix out = uncleared(rows, columns);
        std::fill_n(out.at, rows * out.down, 0.0f);
        return out;
    }

    Matrix uncleared(int rows, int columns) {
        const std::ptrdiff_t down = whole_lanes(columns);
        const std::size_t size = rows * down + LANES;
        while (block_ < blocks_.size() && used_ + size > blocks_[block_].size())
            ++block_, used_ = 0;
        if (block_ == blocks_.size()) blocks_.emplace_back(std::max(size, BLOCK));
        const auto start = reinterpret_cast<std::uintptr_t>(blocks_[block_].data() + used_);
        float* at = reinterpret_cast<float*>((start + sizeof(Lanes) - 1) & -sizeof(Lanes));
        used_ += size;
        return {at, rows, columns, down};
    }

    // Takes back what is handed out during its life. Only the first block outlives the outermost.
    class Loan {
      public:
        explicit Loan(Scratch& from) : from_(from), block_(from.block_), used_(from.used_) {}
        Loan(const Loan&) = delete;
        ~Loan() {
            from_.block_ = block_, from_.used_ = used_;
            const bool usual = !from_.blocks_.empty() && from_.blocks_[0].size() == BLOCK;
            if (!block_ && !used_) from_.blocks_.resize(usual);
        }

      private:
        Scratch& from_;
        const std::size_t block_, used_;
    };

  private:
    static constexpr std::size_t BLOCK = 1 << 20;  // numbers; enough for all but a huge recipe
    std::vector<std::vector<float>> blocks_;
    std::size_t block_ = 0, used_ = 0;
};

inline Scratch scratch;  // one is enough, since every call holds Python's lock

inline Matrix zeros(int rows, int columns) { return scratch.zeros(rows, columns); }

// to = change(to, from), lane by lane. A `from` of one row serves every row.
template <typename Change>
inline void combine(Matrix to, Matrix from, Change change) {
    const std::ptrdiff_t down = from.rows == 1 ? 0 : from.down;
    for (int i = 0; i < to.rows; ++i)
        for (int j = 0; j < to.columns; j += LANES)
            store(to[i] + j, change(load(to[i] + j), load(from.at + i * down + j)));
}

#define EACH(result) [=]([[maybe_unused]] Lanes to, [[maybe_unused]] Lanes from) { return result; }

inline void put(Matrix to, Matrix from) { combine(to, from, EACH(from)); }
inline void add(Matrix to, Matrix from, float times = 1) {
    combine(to, from, EACH(to + times * from));
}
inline void scale(Matrix x, float times) { combine(x, x, EACH(to * times)); }
inline void rectify(Matrix x) { combine(x, x, EACH(to > 0 ? to : Lanes{})); }
inline void cap(Matrix x, float most) { combine(x, x, EACH(to < most ? to : Lanes{} + most)); }

inline Matrix copy(Matrix x) {
    const Matrix out = scratch.uncleared(x.rows, x.columns);
    put(out, x);
    return out;
}

inline float sum(Matrix row) {
    float even = 0, odd = row.columns % 2 ? row(0, row.columns - 1) : 0;
    for (int j = 0; j + 1 < row.columns; j += 2) even += row(0, j), odd += row(0, j + 1);
    return even + odd;
}

// Of two rows that have only zeros past their `columns`.
inline float dot(float* a, float* b, int columns) {
    Lanes sums{};
    for (int j = 0; j < columns; j += LANES) sums += load(a + j) * load(b + j);
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) +
           ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}
