import pytest

from kilowatt.analysis.attempts import judge_attempt
from kilowatt.analysis.puzzles import puzzles
from kilowatt.games.records import from_record


def test_a_hundred_of_both_games_and_all_grades_each_with_a_reason():
    assert len({puzzle["id"] for puzzle in puzzles()}) == 100
    kinds = {(puzzle["game"] == "future-energy", puzzle["grade"]) for puzzle in puzzles()}
    assert kinds == {(is_future, grade) for is_future in (False, True) for grade in (1, 2, 3)}
    assert all(puzzle["reasons"][0]["figures"] and puzzle["stake"] >= 0.1 for puzzle in puzzles())


def is_good(puzzle, answer):
    game, solution = from_record(puzzle["record"], seed=1), puzzle["solution"]["moves"]
    for move in answer["moves"]:
        game.play(move)
    return judge_attempt(game, len(puzzle["record"]["moves"]), solution, 0, puzzle["stake"])["good"]


def test_every_solution_is_legal_and_accepted():
    assert [puzzle["id"] for puzzle in puzzles() if not is_good(puzzle, puzzle["solution"])] == []


@pytest.mark.parametrize("puzzle", puzzles()[::20], ids=lambda puzzle: puzzle["id"])
def test_the_next_best_plan_is_not_accepted(puzzle):
    assert not is_good(puzzle, puzzle["tempting"])
