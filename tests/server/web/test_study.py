"""The routes of the analysis board, the real table, the stored review and the map editor."""

import kilowatt
from kilowatt.games.records import to_record
from tests.server.clients import PEOPLE, Client, eventually, refusal
from tests.server.running import Server
from tests.server.web.test_page import finished_record

SEATS = [{"name": "Red"}, {"name": "Blue"}, {"name": "Green", "bot": "easy"}]


def begun(client, seats=SEATS):
    options = {"order": [0, 1, 2], "regions": ["west", "east", "south-west"]}
    return client.post("/page/study/new", json={"game": "classic", "options": options, "seats": seats}).json()


def test_a_sale_is_made_and_a_refusal_comes_back_from_a_worker_with_its_code(client):
    entry = {"record": begun(client), "with_bots": True}
    shown = client.post("/page/study", json={**entry, "sale": {"buyer": 1, "plant": 4, "price": 30}}).json()
    assert [(player["money"], player["plants"]) for player in shown["view"]["players"]][1] == (20, [4])
    too_much = client.post("/page/study", json={**entry, "sale": {"buyer": 1, "plant": 4, "price": 51}})
    assert (too_much.status_code, too_much.json()["code"], too_much.json()["figures"]["money"]) == (
        422,
        "bid_too_high",
        50,
    )


def test_a_thought_has_plans_and_everyones_chances_and_a_limit(client):
    record = begun(client, PEOPLE)
    thought = client.post("/page/study/think", json={"record": record, "seconds": 0.01}).json()
    assert (len(thought["chances"]), bool(thought["plans"][0]["reasons"])) == (3, True)
    assert client.post("/page/study/think", json={"record": record, "seconds": 21}).status_code in (400, 422)
    assert refusal(client.post("/page/study", json={"record": {**record, "moves": ["pass"] * 3001}}))[1] == "too_long"


def test_a_live_game_among_people_is_not_given_to_the_board_and_no_table_takes_a_correction(client):
    table = client.table(under="page")
    assert not table.post("/study", 0, "page").is_success
    assert not table.post("/moves", 0, version=table.read()["version"], move="set money 0 999").is_success
    assert table.read()["view"]["players"][0]["money"] == 50


def test_house_rules_come_over_http(client):
    table = client.table(options={"house_rules": {"start_money": 70}})
    assert table.read()["view"]["players"][2]["money"] == 70
    answer = client.post(
        "/api/tables", json={"game": "classic", "seats": PEOPLE, "options": {"house_rules": {"end_at": 99}}}
    )
    assert (answer.is_client_error, "end_at" in answer.json()["detail"]) == (True, True)


def test_a_review_is_worked_out_once(tmp_path):
    with Server(tmp_path) as server, Client(server) as client:
        table = client.table(game=None, under="page", record=finished_record(first_game=True))
        assert len(table.get("/outline", under="page").json()["spending"]) == 3
        review = eventually(lambda: table.get("/review", under="page").json()["review"])
    with Server(tmp_path) as server, Client(server) as client:
        assert table.through(client).get("/review", under="page").json()["review"] == review


def test_the_editor_is_told_of_faults_and_a_playtest_goes_on_from_its_tallies(client):
    board = to_record(kilowatt.new_game(players=3, board="random", seed=1))["options"]["board"]
    assert client.post("/page/editor/check", json={"board": board}).json()["faults"] == []
    city = next(iter(board["cities"]))
    broken = board | {"links": [link for link in board["links"] if city not in link]}
    assert city in client.post("/page/editor/check", json={"board": broken}).json()["faults"][0]["detail"]
    wish, answer = {"board": board, "game": "classic", "players": 3, "games": 4}, {"tallies": None}
    while answer.get("report", {}).get("games") != 4:
        answer = client.post("/page/editor/play", json={**wish, "tallies": answer["tallies"]}).json()
    assert answer["report"]["use_by_city"].keys() == board["cities"].keys()
    assert client.post("/page/editor/play", json={**wish, "board": broken}).is_client_error
