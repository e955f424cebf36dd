// The network, compiled: several times faster than NumPy on matrices of this size.
//
// It is optional, and tests/linking/test_native.py holds it to the results of its Python twins.
// This file turns Python's objects into matrices, and checks every index that they hold.

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// On x86 only these headers use AVX2, so that the module can still refuse an older processor.
#if defined(__x86_64__) && defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,fma"))), apply_to = function)
#elif defined(__x86_64__)
#pragma GCC push_options
#pragma GCC target("avx2,fma")
#endif

// clang-format off
#include "matrix.hpp"
#include "products.hpp"
#include "weights.hpp"
#include "encode.hpp"
#include "pairs.hpp"
#include "link.hpp"
#include "decoding.hpp"
// clang-format on

#if defined(__x86_64__) && defined(__clang__)
#pragma clang attribute pop
#elif defined(__x86_64__)
#pragma GCC pop_options
#endif

#include "arguments.hpp"

namespace {

const Weights& weights_in(PyObject* capsule) {
    return *static_cast<Weights*>(checked(PyCapsule_GetPointer(capsule, "weights")));
}

PyObject* py_prepare(PyObject* args) {
    PyObject *arrays, *dilations;
    checked(PyArg_ParseTuple(args, "OO", &arrays, &dilations));
    std::vector<std::unique_ptr<Buffer>> held;
    const auto named = [&](const std::string& name) {
        const Owned array(PyMapping_GetItemString(arrays, name.c_str()));
        return held.emplace_back(std::make_unique<Buffer>(array.get()))->matrix();
    };
    std::vector<int> reaches;
    for (PyObject* reach : Items(dilations)) reaches.push_back(number(reach));
    return PyCapsule_New(new Weights(named, reaches), "weights",
                         [](PyObject* capsule) { delete &weights_in(capsule); });
}

PyObject* py_encode(PyObject* args) {
    PyObject *weights, *words, *out_vectors, *out_odds;
    const char *traits, *context;
    Py_ssize_t traits_size, context_size;
    checked(PyArg_ParseTuple(args, "OOy#y#OO", &weights, &words, &traits, &traits_size, &context,
                             &context_size, &out_vectors, &out_odds));
    const Weights& w = weights_in(weights);
    const Matrix numbers = table(words, 1);
    const Py_ssize_t length = numbers.rows;
    require(within(numbers, 0, w.words.rows), "a word");
    require(traits_size + context_size == length * w.flags.rows, "the tokens' flags");
    require(!length || traits_size % length == 0, "the tokens' traits");
    const Buffer vectors(out_vectors), odds(out_odds);
    const Matrix x = vectors.matrix(length + 1, w.words.columns).band(0, length);
    encode(w, numbers, std::string_view(traits, traits_size),
           std::string_view(context, context_size), x);
    tag(w, x, odds.matrix(2, length));
    Py_RETURN_NONE;
}

Facts facts_in(PyObject* facts, const Weights& w, int tokens, int content_slots) {
    const auto field = [&](const char* name) { return Owned(PyObject_GetAttrString(facts, name)); };
    const auto table_of = [&](const char* name, int columns, int rows) {
        const Matrix found = table(field(name).get(), columns);
        require(rows < 0 || found.rows == rows, name);
        return found;
    };
    Facts f;
    f.verbs = table_of("verbs", 1, -1), f.groups = table_of("groups", 1, -1);
    f.count = f.verbs.rows, f.size = f.groups.rows;
    f.matcher_features = w.use_text.features.rows - OWN_LINE_FEATURES;
    const int width = w.words.columns, action_inputs = w.action.weights.rows;
    f.slots = table_of("slots", action_inputs / width - 3, f.count);
    f.action_flags = table_of("action_flags", action_inputs % width, f.count);
    f.content = table_of("content", content_slots, f.count);
    f.positions = table_of("positions", 4, f.count);
    f.line_words = table_of("line_words", 1 + NAME_SLOTS + OTHER_SLOTS, f.size);
    f.line_flags = table_of("line_flags", w.line.weights.rows - 3 * width, f.size);
    f.matches = table_of("matches", 4, -1), f.hints = table_of("hints", 4, -1);
    require(within(f.verbs, 0, w.words.rows) && within(f.line_words, 0, w.words.rows), "a word");
    require(within(f.slots, -1, tokens) && within(f.content, -1, tokens), "a token");
    for (auto [pairs, most] : {std::pair(f.matches, f.matcher_features), {f.hints, content_slots}})
        require(within(pairs.strip(0, 1), 0, f.count) && within(pairs.strip(1, 1), 0, f.size) &&
                    within(pairs.strip(2, 1), 0, most),
                "a match");
    f.known = table_of("known", 3, -1);
    require(within(f.known.strip(0, 1), 0, f.count), "a known link");
    for (int i = 0; i < f.known.rows; ++i)
        require(within(f.known.row(i).strip(1, 1), 0, f.size + f.known[i][0]), "a known link");
    require(within(f.slots.strip(0, 1), 0, tokens), "a verb");

    Numbering stems;
    f.way_starts.push_back(0);
    const Owned ways = field("ways"), token_stems = field("stems");
    for (PyObject* way : Items(ways.get())) {
        for (PyObject* stem : Items(way)) f.way_stems.push_back(stems.add(stem));
        f.way_starts.push_back(f.way_stems.size());
    }
    for (PyObject* stem : Items(token_stems.get())) f.token_stems.push_back(stems.find(stem));
    f.stem_count = stems.size();
    require(int(f.way_starts.size()) == WAYS * (f.size + f.count) + 1, "the ways");
    require(int(f.token_stems.size()) == tokens, "the stems");
    return f;
}

PyObject* py_link(PyObject* args) {
    PyObject *weights, *token_vectors, *token_odds, *facts, *calibration_weights;
    int content_slots, passes;
    float settled;
    checked(PyArg_ParseTuple(args, "OOOOOiif", &weights, &token_vectors, &token_odds, &facts,
                             &calibration_weights, &content_slots, &passes, &settled));
    const Weights& w = weights_in(weights);
    const Buffer vectors(token_vectors), verb_odds(token_odds), calibration(calibration_weights);
    const int tokens = verb_odds.matrix().columns;
    const Facts f = facts_in(facts, w, tokens, content_slots);
    const Matrix odds = zeros(f.count, f.size + f.count), places = zeros(f.count, f.count);
    link(w, vectors.matrix(tokens + 1, w.words.columns), f, passes, settled, odds, places);
    const Matrix verbs = verb_signs(f, verb_odds.matrix(1, tokens).at, tokens);
    Owned links(PyList_New(0));
    for (const Link& l : choose(f, odds, places, verbs, calibration.matrix(2, 2 * SIGNS + 1))) {
        const double chance = std::rint(1000.0 * l.chance) / 1000;
        const Owned row(
            Py_BuildValue("iidN", l.taker, l.source, chance, PyBool_FromLong(l.is_place)));
        checked(!PyList_Append(links.get(), row.get()));
    }
    return links.release();
}

PyMethodDef functions[] = {
    {"prepare", guarded<py_prepare>, METH_VARARGS, nullptr},
    {"encode", guarded<py_encode>, METH_VARARGS, nullptr},
    {"link", guarded<py_link>, METH_VARARGS, nullptr},
    {},
};

PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_native", nullptr, 0, functions};

}  // namespace

PyMODINIT_FUNC PyInit__native() {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma"))
        return PyErr_Format(PyExc_ImportError, "the compiled network needs a processor with AVX2");
#endif
    return PyModule_Create(&definition);
}
