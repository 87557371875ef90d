"""Rule cases: a line of JSON each, with `name`, `setup` (the arguments of new_game) and `steps`.

A step is a move, {"expect": part of the view}, {"legal": all legal moves} or {"illegal": a move}. A case lists the
cards drawn under `draws`, or has its chance moves among the steps.
"""

import json
from pathlib import Path

import pytest

import kilowatt

WHOLE = {"tiles", "plants", "lines", "contracts"}  # compared in full, not key by key


def read_cases(path):
    """The cases of a file, as parameters for a test."""
    cases = [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]
    return [pytest.param(case, id=case["name"]) for case in cases]


def play_case(case):
    game = kilowatt.new_game(**case["setup"], chance="manual")
    draws = list(case.get("draws", []))
    for number, step in enumerate([{"expect": {}}, *case["steps"]]):
        if isinstance(step, str):
            game.play(step)
        elif "expect" in step:
            assert part_of(game.view(), step["expect"]) == part_of(step["expect"], step["expect"]), f"step {number}"
        elif "legal" in step:
            assert sorted(map(str, game.legal_moves())) == sorted(step["legal"]), f"step {number}"
        else:
            before = game.view()
            with pytest.raises(kilowatt.IllegalMove):
                game.play(step["illegal"])
            assert game.view() == before
        if "draws" in case:
            deal(game, draws)
    assert draws == []
    return game


def part_of(actual, expected, key=""):
    """As much of `actual` as `expected` names."""
    if isinstance(expected, dict) and isinstance(actual, dict) and key not in WHOLE:
        return {name: part_of(actual[name], value, name) for name, value in expected.items()}
    if key == "players":
        return [part_of(found, wanted) for found, wanted in zip(actual, expected, strict=True)]
    return sorted(actual) if key == "cities" else actual


def deal(game, draws):
    """Take cards off the front of `draws`, and show backs to match, until a player is to move."""
    while game.to_move == kilowatt.CHANCE:
        last = game.legal_moves()[-1]
        if last.kind == "draw":
            game.play(f"draw {draws.pop(0)}")
        elif draws and draws[0] != "step3":
            game.play("top dark" if draws[0] <= 15 else "top light")
        else:
            game.play(last)
