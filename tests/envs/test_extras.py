import subprocess
import sys

WITHOUT_EXTRAS = """
import importlib, sys
sys.modules.update(dict.fromkeys(["numpy", "gymnasium", "pettingzoo", "pyspiel", "distributed"]))
import kilowatt, kilowatt.envs
from kilowatt.cli import main
assert main(["arena", "--seats", "easy,easy", "--first-game", "--games", "1"]) == 0
assert main(["arena", "--cluster", "tcp://127.0.0.1:1"]) == 1
for adapter in ("pettingzoo", "gymnasium", "openspiel"):
    try:
        importlib.import_module(f"kilowatt.envs.{adapter}")
    except ImportError as error:
        print(adapter, error, file=sys.stderr)
"""


def test_without_the_extras_the_rest_works_and_each_is_named():
    run = subprocess.run([sys.executable, "-c", WITHOUT_EXTRAS], capture_output=True, text=True, check=True)
    named = [line.partition("pip install ")[2] for line in run.stderr.splitlines()]
    assert named == ["'kilowatt[cluster]'", "'kilowatt[rl]'", "'kilowatt[rl]'", "'kilowatt[openspiel]'"]
