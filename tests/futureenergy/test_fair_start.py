"""Our own rule that evens out the first seat's lead. benchmarks/fair_start.py measures it."""

import pytest

import kilowatt
from kilowatt.games.records import from_record, to_record


@pytest.mark.parametrize("modules", [[], [1, 2, 3]])
@pytest.mark.parametrize("order", [[1, 0], [2, 0, 1], [3, 1, 0, 2]])
def test_later_seats_get_more_money_and_nothing_else_differs(order, modules):
    plain, fair = (
        kilowatt.new_game("future-energy", len(order), order=order, modules=modules, seed=1, **option)
        for option in ({}, {"fair_start": True})
    )
    extra, expected = fair.components()["fair_start"], plain.view()
    for seat in order:
        expected["players"][seat]["money"] += extra[seat]
    assert from_record(to_record(fair)).view() == fair.view() == expected
    assert extra[order[0]] == 0 < extra[order[1]]
    assert "fair_start" not in to_record(plain)["options"]
