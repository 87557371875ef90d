import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import kilowatt
from tests.cli.helpers import played

HOSTILE = "[bold]R\x1b[2J[/x]:smile:"
SHOWN = r"[bold]R\x1b[2J[/x]:smile:"


def words_in(picture):
    return " ".join(ElementTree.parse(picture).getroot().itertext())


@pytest.mark.parametrize(("name", "players"), [("classic", 3), ("deluxe", 2), ("recharged", 4), ("future-energy", 3)])
def test_replay_tells_the_story_and_gives_the_last_view(run, name, players):
    game = played(name, players, names=[HOSTILE, *"BCD"][:players])
    game.save("game.json")
    said = run("replay", "game.json", "--svg", "last.svg")
    assert said.status == 0
    assert f"{len(game.moves):,} moves, all legal. The game is over." in said.out
    assert "Round 2" in said.out
    assert SHOWN in said.out
    assert "\x1b" not in said.out
    assert "[bold]R" in words_in("last.svg")
    assert json.loads(run("replay", "game.json", "--json").out) == game.view()


@pytest.mark.parametrize("name", ["classic", "future-energy"])
def test_replay_stops_at_a_move(run, name):
    game, earlier = (
        played(name, until=lambda game: len(game.moves) > 80),
        played(name, until=lambda g: len(g.moves) > 50),
    )
    game.save("game.json")
    last, stop = len(game.moves), len(earlier.moves)
    assert json.loads(run("replay", "game.json", "--to", stop, "--json").out) == earlier.view()
    said = run("replay", "game.json", "--to", stop).out
    assert f"{last} moves, all legal. This is the position after move {stop}." in said
    assert max(int(line[:5]) for line in said.split("\n\n")[0].splitlines() if line[:5].strip().isdigit()) <= stop
    assert run("replay", "game.json", "--to", last) == run("replay", "game.json")
    assert run("replay", "game.json", "--to", 0).status == 0
    for beyond in (-1, last + 1):
        assert f"from 0 to {last}" in run("replay", "game.json", "--to", beyond).refusal()


def test_replay_adds_no_draw_of_its_own(run):
    kilowatt.new_game("deluxe", chance="manual").save("game.json")
    assert json.loads(run("replay", "game.json", "--json").out)["market"] == []
    assert "0 moves, all legal. The game is not over" in run("replay", "game.json").out


def test_replay_names_the_bad_move_and_spares_the_record(run):
    played(first_game=True).save("game.json")
    record = Path("game.json").read_text("utf-8")
    assert "would overwrite" in run("replay", "game.json", "--svg", "game.json").refusal()
    assert "no/such.svg" in run("replay", "game.json", "--svg", "no/such.svg").refusal()
    assert Path("game.json").read_text("utf-8") == record
    Path("game.json").write_text(json.dumps({**json.loads(record), "moves": ["offer 4", "bid 2"]}))
    assert "move 2, 'bid 2'" in run("replay", "game.json").refusal()


def test_review_prints_chances_and_mistakes(run):
    played(first_game=True, until=lambda game: game.view()["round"] == 2).save("game.json")
    verdict = json.loads(run("review", "game.json", "--playouts", 2, "--json").out)
    assert all(sum(row) == pytest.approx(1, abs=0.01) for row in verdict["chances"])
    assert isinstance(verdict["mistakes"], list)


def test_review_puts_a_verdict_into_words(run, monkeypatch):
    played(first_game=True, names=[HOSTILE, "B", "C"]).save("game.json")
    mistake = {
        "move_number": 9,
        "seat": 0,
        "round": 1,
        "played_plan": {"text": "Pass"},
        "better": "Bid",
        "cost": 0.123,
        "margin": 0.04,
        "reasons": [{"text": "Coal runs out."}],
    }
    points = [{"move_number": number, "round": 1 + number // 20} for number in (0, 10, 20, 30)]
    chances = [[0.4, 0.3, 0.3], [0.2, 0.4, 0.4], [0.1, 0.5, 0.4], [0, 1, 0]]
    verdict = {"chances": chances, "points": points, "mistakes": [mistake], "best": [], "swings": []}
    verdict["spending"] = [{"earned": 9, "spent": {"fuel": 4}, "left": 5}] * 3
    monkeypatch.setattr("kilowatt.analysis.review.review", lambda game, **_: verdict)
    lines = [" ".join(line.split()) for line in run("review", "game.json").out.splitlines()]
    assert lines[5:8] == ["Round 1 0 40% 30% 30%", "Round 2 20 10% 50% 40%", "End 30 0% 100% 0%"]
    at = lines.index(f"{SHOWN}, round 1, move 9: lost 12, give or take 4")
    assert lines[at + 1 : at + 4] == ["Played Pass", "Better Bid", "Why Coal runs out."]


def test_bench_reports_speed_and_whether_the_engine_is_compiled(run):
    speed = json.loads(run("bench", "--seconds", 0.01, "--json").out)
    assert list(speed) == ["compiled", "playout_moves_per_second", "playout_games_per_second", "playout_rounds"]
    assert speed["compiled"] == (not kilowatt.games.game.__file__.endswith(".py"))
    assert ("plain Python" in run("bench", "--seconds", 0.01, "--players", 3).out) != speed["compiled"]


def test_boards_lists_every_board_of_every_game(run):
    listed = re.findall(r"^(\S+) +(\S+) .* 2 to \d", run("boards").out, re.MULTILINE)
    assert len(listed) == 46
    assert all(kilowatt.new_game(game, board=board) for game, board in listed)


@pytest.fixture
def board(run):
    board = kilowatt.new_game("classic").components()["board"]
    board["name"] = "[red]Mine"
    Path("mine.json").write_text(json.dumps(board))
    return board


def test_boards_check_accepts_and_draws_a_board(run, board):
    said = run("boards", "check", "mine.json", "--svg", "mine.svg")
    assert said.out.startswith("[red]Mine is a valid board: 42 cities in 6 regions")
    assert "classic: 2, 3, 4, 5, 6 players" in said.out
    assert all(city in words_in("mine.svg") for city in ("Flensburg", "Passau"))


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (["Kiel", "Atlantis", 3], "unknown city"),
        (["Hamburg", "Kiel", 3], "duplicate"),
        (["Kiel", "Passau", -3], "negative"),
    ],
)
def test_boards_check_says_what_is_wrong(run, board, link, cause):
    Path("mine.json").write_text(json.dumps({**board, "links": [*board["links"], link]}))
    assert cause in run("boards", "check", "mine.json", "--svg", "mine.svg").refusal()
    assert not Path("mine.svg").exists()


def test_arena_passes_the_games_options_on(run, board):
    flags = [
        "--board",
        "mine.json",
        "--regions",
        "west,east,south-west",
        "--order",
        "1,0",
        "--first-game",
        "--hidden-money",
    ]
    said = run(
        "arena",
        "recharged",
        "--seats",
        "normal,random",
        "--games",
        3,
        "--seed",
        1,
        "--jobs",
        1,
        "--out",
        "out",
        "--json",
        *flags,
    )
    summary = json.loads(said.out)
    assert (summary["games"], summary["bots"]["normal"]["win_rate"], said.err) == (3, 1, "")
    assert summary["bots"]["normal"]["interval"][0] < 1
    options = json.loads(Path("out/records/000002.json").read_text("utf-8"))["options"]
    regions = ["west", "east", "south-west"]
    assert options == {
        "players": 2,
        "board": board,
        "regions": regions,
        "order": [1, 0],
        "first_game": True,
        "hidden_money": True,
    }


def test_arena_reports_a_forfeit_with_its_record(run, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    Path("chatty.py").write_text(
        "print('hello')\nclass Bot:\n    def choose(self, game):\n        print('hm')\n        1 / 0"
    )
    flags = ["arena", "--seats", "chatty:Bot,easy", "--games", 6, "--jobs", 1]
    assert json.loads(run(*flags, "--json").out)["forfeits"] == 6
    said = run(*flags)
    assert "Game 1: chatty:Bot in seat 1 raised ZeroDivisionError: division by zero (chatty.py, line 5)" in said.out
    assert "chatty:Bot forfeited 6 games." in said.out
    assert "And 1 more forfeit" in said.out
    assert kilowatt.load(re.findall("Record: (.*)", said.out)[1]).to_move == 1


def test_arena_refuses_a_folder_that_cannot_be_made(run):
    Path("file").touch()
    assert "is a file" in run("arena", "--out", "file").refusal()
    assert "file/out" in run("arena", "--out", "file/out").refusal()


def test_arena_says_when_it_is_sure_and_when_it_is_not(run):
    flags = [
        "arena",
        "--seats",
        "random,easy",
        "--first-game",
        "--seed",
        1,
        "--jobs",
        1,
        "--until-sure",
        "--margin",
        45,
    ]
    assert "Not better: random wins less than 95.0%" in run(*flags).out
    assert "Undecided" in run(*flags, "--games", 2).out


def test_ladder_rates_fewer_bots_than_seats(run):
    flags = ["ladder", "--bots", "random, easy", "--players", 3, "--first-game", "--games", 3, "--seed", 1, "--jobs", 1]
    bots = json.loads(run(*flags, "--out", "out", "--json").out)["bots"]
    assert bots["easy"]["rating"] > bots["random"]["rating"] == 1000
    assert re.search(
        r"easy +{} +{} to {} ".format(bots["easy"]["rating"], *bots["easy"]["interval"]),
        run(*flags, "--out", "out").out,
    )
