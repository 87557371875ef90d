import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psutil
import pytest

from kilowatt.server import admin
from tests.server.clients import Client, eventually, refusal
from tests.server.running import Server


class Player:
    """Plays every seat of a table at random, through any outage, and keeps the moves that were acknowledged."""

    def __init__(self, table, seed):
        self.table, self.dice = table, random.Random(seed)
        self.acknowledged = {}  # by the version that the move was made at

    def play_until(self, stop):
        while not stop.is_set():
            try:
                self.move()
            except httpx.TransportError:
                time.sleep(0.05)

    def move(self):
        seat = self.table.read()["view"]["to_move"]
        reading = self.table.read(seat)
        move = self.dice.choice(reading["legal_moves"][:2] + reading["legal_moves"][-1:])
        assert self.table.post("/moves", seat, version=reading["version"], move=move).status_code == 200
        assert reading["version"] not in self.acknowledged
        self.acknowledged[reading["version"]] = move
        time.sleep(0.005)

    def assert_nothing_lost(self):
        stored = [move for move in self.table.moves() if move.split()[0] not in ("draw", "top")]
        assert {version: stored[version] for version in self.acknowledged} == self.acknowledged
        assert len(stored) == self.table.read()["version"]


@pytest.mark.parametrize("kills", [2, pytest.param(20, marks=pytest.mark.long)])
def test_no_acknowledged_move_is_lost_to_kills_at_random_moments(tmp_path, kills):
    dice, stop = random.Random(kills), threading.Event()
    with Server(tmp_path) as server, Client(server) as client, ThreadPoolExecutor(3) as threads:
        players = [Player(client.table([{"name": "Red"}] * 6), seed) for seed in range(3)]
        playing = [threads.submit(player.play_until, stop) for player in players]
        try:
            for _ in range(kills):
                goal = sum(len(player.acknowledged) for player in players) + dice.randint(1, 12)
                eventually(lambda goal=goal: sum(len(player.acknowledged) for player in players) >= goal)
                server.kill()
                server.start()
        finally:
            stop.set()
        for player, thread in zip(players, playing, strict=True):
            thread.result()
            player.assert_nothing_lost()


def test_bots_play_on_after_a_crash_with_nobody_visiting(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        with Client(server) as client:
            table = client.table([{"bot": "easy"}] * 2, options={"first_game": True})
        server.kill()
        with admin.opened(database) as store:
            assert admin.listing(store)[0][1].stage == "playing"
            server.start()
            eventually(lambda: dict(admin.listing(store))[table.id].stage == "over")


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="only Linux can limit another process's files")
def test_a_full_disk_gives_503_and_play_resumes(tmp_path):
    with Server(tmp_path) as server, Client(server) as client:
        table = client.table()
        page = table.page(1)
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (Path(f"{server.database}-wal").stat().st_size, usual[1]))
        assert refusal(table.post("/moves", 0, version=0, move="offer 3")) == (503, "database_down")
        assert table.read()["version"] == page.catch_up()["version"] == 0
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert table.play("offer 4")["view"]["auction"]["plant"] == 4
        assert "the database works again" in server.log()
