"""A real server process on loopback, which a test can kill and start again."""

import os
import re
import subprocess
import sys
import time
from dataclasses import fields
from pathlib import Path

from kilowatt.server.settings import Limits

GENEROUS = {f"KILOWATT_MAX_{limit.name.upper()}": "1000000" for limit in fields(Limits)}


class Server:
    """`kilowatt serve` with its database and log in `folder`. Limits are raised, unless `environment` is given."""

    def __init__(self, folder, *arguments, database=None, environment=GENEROUS, command=("-m", "kilowatt")):
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.database = database or str(Path(folder) / "tables.db")
        self.port = 0
        self.process = None
        self._log = Path(folder) / "server.log"
        self._command = [sys.executable, *command, "serve", "--database", self.database, *arguments]
        self._environment = {**os.environ, **environment}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Start, on the same port as before if there was one, and wait until it answers."""
        patience = time.monotonic() + 120
        while not self._try_to_start(patience):
            # For a moment the old port may be some other connection's own end.
            assert "is in use" in self.log().splitlines()[-1], self.log()
            assert time.monotonic() < patience, self.log()
        return self

    def _try_to_start(self, patience):
        with self._log.open("ab") as log:
            seen = log.tell()
            command = [*self._command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self._environment)
        while self.process.poll() is None:
            if ready := re.search(rb"Kilowatt is at http://\S+:(\d+)\s", self._log.read_bytes()[seen:]):
                self.port = int(ready[1])
                return True
            if time.monotonic() > patience:
                self.kill()
                raise TimeoutError(f"the server did not start:\n{self.log()}")
            time.sleep(0.02)
        return False

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def log(self):
        return self._log.read_text(errors="replace")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
