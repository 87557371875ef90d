import json
import pickle
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kilowatt
from kilowatt.games.record_format import dumps
from kilowatt.games.records import from_record, to_record
from kilowatt.games.seats import colours_of
from tests.games import played
from tests.powergrid.helpers import GERMANY, RUHR, position

FIXTURES = Path(__file__).parent / "fixtures" / "records-1"
GAME = played(moves=200, regions=GERMANY[:4])
TEXT = dumps(to_record(GAME))


def load(tmp_path, data):
    (tmp_path / "game.json").write_bytes(data if isinstance(data, bytes) else data.encode())
    return kilowatt.load(tmp_path / "game.json")


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("classic", [1, 2, 3]),
        ("trust", [2, 1]),
        ("own-board", [2, 3, 1]),
        ("position", [1, 3, 2]),
        ("future-energy", [2, 1]),
        ("house-rules", [2, 1, 3]),
        ("mid-auction", [1, 2]),
        ("fair-start", [2, 1]),
    ],
)
def test_format_1_opens_whole(name, places):
    game = kilowatt.load(FIXTURES / f"{name}.json")
    assert game.view()["result"]["places"] == places
    assert to_record(game) == json.loads((FIXTURES / f"{name}.json").read_bytes())


def test_a_record_holds_no_seed_and_later_draws_follow_the_one_given(tmp_path):
    kilowatt.new_game("deluxe", chance="manual", seed=1).save(tmp_path / "game.json")
    assert "seed" not in (tmp_path / "game.json").read_text()
    markets = [str(kilowatt.load(tmp_path / "game.json", seed).moves) for seed in (1, 1, 2, None, None)]
    assert len(set(markets)) == 4
    assert kilowatt.load(tmp_path / "game.json", chance="manual").to_move == kilowatt.CHANCE


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n"),
        TEXT.lower(),
        TEXT.upper().replace("FALSE", "false"),
        unicodedata.normalize("NFD", TEXT),
        TEXT.replace('"players": 4', '"players": 4.0'),
    ],
    ids=["bom", "utf-16", "big-endian", "ansi", "crlf", "lower", "upper", "decomposed", "point"],
)
def test_a_record_saved_by_an_editor_loads_the_same(tmp_path, data):
    assert not TEXT.isascii()
    assert load(tmp_path, data).moves == GAME.moves


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "the record is empty"),
        (TEXT[:500], "it ends too early"),
        (TEXT.encode("utf-16")[:501], "cut short"),
        (" " * 2_000_001, "larger than 2 MB"),
        ("[" * 500_000, "nested too deeply"),
        ("[" * 50 + "]" * 50, "nested too deeply"),
        ("9" * 9000, "far too long"),
        ('{"format": 1,}', "trailing comma"),
        ("// mine\n{}", "comments are not allowed"),
        ("```json\n{}", "expecting value at '```json'"),
        ("[]", "a record must be an object"),
        ("{}", "not a Kilowatt record"),
        ('{"format": 2, "future": 1}', "format 2, from a later release"),
        ('{"format": "1"}', "must be 1, without quotation marks"),
        (TEXT.replace('"players": 4', '"players": "4"'), "from 2 to 6, not '4' in quotation marks"),
        ('{"format": true}', "format must be 1"),
        ('{"format": 1, "format": 1}', "the key 'format' twice"),
        ('{"format": 1, "game": "classic"}', "lacks moves"),
        ('{"format": 1, "game": "classic", "moves": ["offer 3", "bid 2"]}', "move 2, 'bid 2': the lowest bid is 3"),
        (TEXT.replace('"germany"', json.dumps(str(FIXTURES.parent / "island.json"))), "unknown classic board"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_record_gets_one_line(tmp_path, data, message):
    with pytest.raises(kilowatt.RecordError, match=message) as caught:
        load(tmp_path, data)
    assert str(caught.value).isprintable()


def test_a_missing_file_is_a_record_error(tmp_path):
    with pytest.raises(kilowatt.RecordError, match="No such file"):
        kilowatt.load(tmp_path / "nothing.json")


def test_a_failed_save_keeps_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "game.json").write_text("old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match=r"No space left.*game\.json"):
        GAME.save(tmp_path / "game.json")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("game.json", "old")]


SOUND = [
    to_record(position([{"cities": RUHR, "plants": [5], "fuel": {"oil": 1}}, {}, {}])),
    to_record(played(moves=5, players=3, board=FIXTURES.parent / "island.json")),
    to_record(played("future-energy", moves=5, modules=[2])),
]
JUNK = st.sampled_from([None, True, -1, 0, 2**80, 1.5, float("inf"), "", "x", "\ud800", [], [[]], {}, {"a": 1}])


@given(st.sampled_from(SOUND), st.randoms(use_true_random=False), JUNK)
def test_any_value_anywhere_loads_or_is_a_record_error(record, dice, junk):
    place = record = json.loads(json.dumps(record))
    while True:
        key = dice.choice(list(place) if isinstance(place, dict) else range(len(place)))
        if not (isinstance(place[key], dict | list) and place[key] and dice.random() < 0.9):
            break
        place = place[key]
    place[key] = junk
    try:
        outcome = dumps(to_record(from_record(record))).encode()
    except kilowatt.RecordError as error:
        outcome = str(error).isprintable()
    assert outcome


@pytest.mark.parametrize(
    ("stated", "colours"),
    [
        ([None, None, None], ["red", "blue", "green"]),
        (["Black", None, "red"], ["black", "blue", "red"]),
        (["blue", None, None], ["blue", "red", "green"]),
    ],
)
def test_a_record_keeps_its_colours(stated, colours):
    record = {**to_record(kilowatt.new_game(players=3)), "seats": [{"colour": colour} for colour in stated]}
    game = from_record(to_record(from_record(record)))
    assert colours_of(game) == colours_of(pickle.loads(pickle.dumps(game))) == colours


def test_two_seats_of_one_colour_are_refused():
    record = {**to_record(kilowatt.new_game(players=2)), "seats": [{"colour": "green"}, {"colour": "green"}]}
    with pytest.raises(kilowatt.RecordError, match="colour green"):
        from_record(record)
