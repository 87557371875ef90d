import importlib.util
from pathlib import Path

import numpy as np
import pytest

import kilowatt.bots
from kilowatt.bots import dense
from kilowatt.bots.network import Features, Network

FEATURES = Features(2, ["step", "deck", "coal"], ["money", "cities", "plants", "fuel", "place"])


def weights_of(widths, luck):
    inputs = [(len(FEATURES.table), len(FEATURES.seat)), *[(width, width) for width in widths]]
    shapes = [
        {"bias": (width,), "shared": (shared, width), "own": (own, width)}
        for width, (shared, own) in zip(widths, inputs, strict=False)
    ]
    layers = [{name: luck.normal(0, 0.2, shape).tolist() for name, shape in layer.items()} for layer in shapes]
    return {"features": FEATURES.as_json(), "layers": layers}


def rows_of(seats, luck):
    return [luck.integers(-9, 9, 3).tolist(), *luck.integers(-9, 9, (seats, 5)).tolist()]


@pytest.mark.parametrize("widths", [[1], [16, 2], [7, 13, 5, 3]], ids=str)
@pytest.mark.parametrize("seats", [2, 6])
def test_a_network_of_any_shape_gives_what_the_matrices_do(seats, widths):
    luck = np.random.default_rng(seats)
    weights, rows = weights_of(widths, luck), rows_of(seats, luck)
    shared, own = np.array(rows[0]), np.array(rows[1:])
    for layer in weights["layers"]:
        sums = layer["bias"] + shared @ layer["shared"] + own @ layer["own"]
        own = np.maximum(0, sums)
        shared = own.max(0)
    assert np.array(Network(weights, FEATURES).outputs(rows)) == pytest.approx(sums, abs=0.01)


def test_the_routine_in_use_gives_the_very_numbers_of_the_python_one():
    """That is the C one when the tests run compiled."""
    spec = importlib.util.spec_from_file_location("plain", Path(kilowatt.bots.__file__).with_name("dense.py"))
    spec.loader.exec_module(plain := importlib.util.module_from_spec(spec))
    luck = np.random.default_rng(1)
    layers = Network(weights_of([33, 9, 4], luck), FEATURES)._layers
    for _ in range(50):
        table, *seats = rows_of(4, luck)
        assert dense.outputs(layers, table, seats) == plain.outputs(layers, table, seats)


@pytest.mark.parametrize("rows", [[[1, 2], [0] * 5], [[1, 2, 3], [0] * 5, [0] * 4], [[1, 2, 3]]], ids=str)
def test_rows_that_do_not_fit_are_refused(rows):
    with pytest.raises(ValueError, match="do not fit"):
        Network(weights_of([4, 1], np.random.default_rng(1)), FEATURES).outputs(rows)


@pytest.mark.parametrize(
    ("features", "message"),
    [
        (Features(3, FEATURES.table, FEATURES.seat), "version 2 of the features, not 3"),
        (Features(2, ["step", "deck", "oil"], FEATURES.seat), "differ in coal, oil"),
        (Features(2, FEATURES.table, FEATURES.seat[::-1]), "differ in their order"),
    ],
)
def test_weights_for_other_features_are_refused(features, message):
    with pytest.raises(ValueError, match=message):
        Network(weights_of([1], np.random.default_rng(1)), features)
