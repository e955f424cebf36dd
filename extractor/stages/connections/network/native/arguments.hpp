// Python's objects as C++ values, and C++'s exceptions as Python's.

#pragma once

struct PythonError {};  // Python has set the exception already

template <typename T>
T checked(T result) {
    return result ? result : throw PythonError{};
}

inline void require(bool holds, const char* what) {
    if (!holds) throw std::invalid_argument(what);
}

template <PyObject* function(PyObject*)>
PyObject* guarded(PyObject*, PyObject* args) {
    try {
        const Scratch::Loan loan(scratch);
        return function(args);
    } catch (const PythonError&) {
        return nullptr;
    } catch (const std::invalid_argument& error) {
        return PyErr_Format(PyExc_ValueError, "the network cannot take %s", error.what());
    } catch (const std::exception&) {
        return PyErr_NoMemory();
    }
}

struct Owned : std::unique_ptr<PyObject, void (*)(PyObject*)> {
    explicit Owned(PyObject* object) : unique_ptr(checked(object), Py_DecRef) {}
};

// The items of a list or a tuple.
struct Items {
    PyObject **first, **last;

    explicit Items(PyObject* sequence) {
        require(PyList_Check(sequence) || PyTuple_Check(sequence), "that for a list");
        first = PySequence_Fast_ITEMS(sequence), last = first + PySequence_Fast_GET_SIZE(sequence);
    }
    PyObject** begin() const { return first; }
    PyObject** end() const { return last; }
    int size() const { return last - first; }
};

// A contiguous array of float32.
class Buffer {
  public:
    explicit Buffer(PyObject* array) {
        checked(!PyObject_GetBuffer(array, &view_, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT));
        held_.reset(&view_);
        require(view_.format[0] == 'f' && view_.ndim, "an array of that type");
    }
    Buffer(const Buffer&) = delete;

    Matrix matrix() const {
        const int columns = view_.shape[view_.ndim - 1];
        return {at(), columns ? int(size() / columns) : 0, columns, columns};
    }
    Matrix matrix(int rows, int columns) const {
        require(size() == std::ptrdiff_t(rows) * columns, "an array of that size");
        return {at(), rows, columns, columns};
    }

  private:
    float* at() const { return static_cast<float*>(view_.buf); }
    std::ptrdiff_t size() const { return view_.len / view_.itemsize; }

    Py_buffer view_;
    std::unique_ptr<Py_buffer, void (*)(Py_buffer*)> held_{nullptr, PyBuffer_Release};
};

inline float number(PyObject* object) {
    if (PyBool_Check(object)) return object == Py_True;
    require(PyLong_Check(object) || PyFloat_Check(object), "that for a number");
    const double value = PyLong_Check(object) ? PyLong_AsLong(object) : PyFloat_AS_DOUBLE(object);
    checked(value != -1 || !PyErr_Occurred());
    return value;
}

// Numbers, or rows of them. A short row is filled up with -1.
inline Matrix table(PyObject* rows, int columns) {
    const Matrix found = zeros(Items(rows).size(), columns);
    int i = 0;
    for (PyObject* row : Items(rows)) {
        float* into = found[i++];
        if (columns == 1) {
            *into = number(row);
            continue;
        }
        const Items items(row);
        require(items.size() <= columns, "a row of that length");
        std::fill(std::transform(items.begin(), items.end(), into, number), into + columns, -1);
    }
    return found;
}

inline bool within(Matrix x, int least, int limit) {
    for (int i = 0; i < x.rows; ++i)
        for (int j = 0; j < x.columns; ++j)
            if (!(least <= x(i, j) && x(i, j) < limit)) return false;
    return true;
}

// Numbers strings from 1, in the order in which they come. The empty and the unknown are 0.
class Numbering {
  public:
    int size() const { return PyDict_GET_SIZE(numbers_.get()) + 1; }

    int find(PyObject* text) const {
        require(PyUnicode_CheckExact(text), "that for a stem");
        PyObject* found =
            PyUnicode_GET_LENGTH(text) ? PyDict_GetItem(numbers_.get(), text) : nullptr;
        return found ? PyLong_AsLong(found) : 0;
    }

    int add(PyObject* text) {
        const int known = find(text), next = size();
        if (known || !PyUnicode_GET_LENGTH(text)) return known;
        checked(!PyDict_SetItem(numbers_.get(), text, Owned(PyLong_FromLong(next)).get()));
        return next;
    }

  private:
    Owned numbers_{PyDict_New()};
};
