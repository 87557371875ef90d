/* dense.py in C, since mypyc has no arrays of bare numbers. The doubles hold whole numbers, so every sum is exact. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <math.h>

#define SHIFT 12
#define WIDEST 512
#define MOST_SEATS 6

static PyObject *misfit(void) {
    if (!PyErr_Occurred()) PyErr_SetString(PyExc_ValueError, "the inputs do not fit the network");
    return NULL;
}

/* Returns the row's length, or -1. */
static Py_ssize_t read_row(PyObject *row, double *values) {
    if (!PyList_Check(row) || PyList_GET_SIZE(row) > WIDEST) return -1;
    for (Py_ssize_t i = 0; i < PyList_GET_SIZE(row); i++) {
        if (!PyLong_Check(PyList_GET_ITEM(row, i))) return -1;
        values[i] = (double)PyLong_AsLong(PyList_GET_ITEM(row, i));
    }
    return PyErr_Occurred() ? -1 : PyList_GET_SIZE(row);
}

static void add(double *sums, Py_ssize_t width, const double *rows, const double *inputs, Py_ssize_t count) {
    for (Py_ssize_t i = 0; i < count; i++, rows += width) {
        const double input = inputs[i];
        if (input != 0)
            for (Py_ssize_t j = 0; j < width; j++) sums[j] += input * rows[j];
    }
}

static PyObject *outputs(PyObject *module, PyObject *arguments) {
    PyObject *layers, *table, *rows;
    if (!PyArg_ParseTuple(arguments, "O!OO!", &PyList_Type, &layers, &table, &PyList_Type, &rows)) return NULL;
    double shared[WIDEST], own[MOST_SEATS][WIDEST], common[WIDEST], sums[WIDEST];
    Py_ssize_t depth = PyList_GET_SIZE(layers), seats = PyList_GET_SIZE(rows);
    if (seats < 1 || seats > MOST_SEATS) return misfit();
    Py_ssize_t shared_size = read_row(table, shared), own_size = read_row(PyList_GET_ITEM(rows, 0), own[0]);
    if (shared_size < 0 || own_size < 0) return misfit();
    for (Py_ssize_t seat = 1; seat < seats; seat++)
        if (read_row(PyList_GET_ITEM(rows, seat), own[seat]) != own_size) return misfit();

    for (Py_ssize_t layer = 0; layer < depth; layer++) {
        Py_ssize_t width, bytes;
        const double *weights;
        if (!PyArg_ParseTuple(PyList_GET_ITEM(layers, layer), "ny#", &width, &weights, &bytes)) return NULL;
        if (width < 1 || width > WIDEST || (size_t)bytes != (1 + shared_size + own_size) * width * sizeof(double))
            return misfit();
        memcpy(common, weights, width * sizeof(double));
        add(common, width, weights + width, shared, shared_size);
        memset(shared, 0, width * sizeof(double));
        for (Py_ssize_t seat = 0; seat < seats; seat++) {
            memcpy(sums, common, width * sizeof(double));
            add(sums, width, weights + (1 + shared_size) * width, own[seat], own_size);
            for (Py_ssize_t j = 0; j < width; j++) {
                const double sum = sums[j] / (1 << SHIFT);
                own[seat][j] = layer == depth - 1 ? floor(sum) : (double)(long long)(sum > 0 ? sum : 0);
                shared[j] = own[seat][j] > shared[j] ? own[seat][j] : shared[j];
            }
        }
        shared_size = own_size = width;
    }

    PyObject *result = PyList_New(seats);
    for (Py_ssize_t seat = 0; result && seat < seats; seat++) {
        PyObject *row = PyList_New(own_size);
        for (Py_ssize_t j = 0; row && j < own_size; j++) {
            PyObject *value = PyLong_FromDouble(own[seat][j]);
            if (value) PyList_SET_ITEM(row, j, value);
            else Py_CLEAR(row);
        }
        if (row) PyList_SET_ITEM(result, seat, row);
        else Py_CLEAR(result);
    }
    return result;
}

static PyMethodDef methods[] = {{"outputs", outputs, METH_VARARGS, NULL}, {NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "kilowatt.bots.dense", NULL, 0, methods};

PyMODINIT_FUNC PyInit_dense(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddIntMacro(module, SHIFT) < 0) Py_CLEAR(module);
    return module;
}
