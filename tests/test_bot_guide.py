"""Runs the examples of the bot author's pages as they stand there."""

import ast
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.server.running import Server

DOCS = Path(__file__).parents[1] / "docs"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.DOTALL | re.MULTILINE)


def file_name(block):
    return named[1] if (named := re.match(r"# (\w+\.py)\n", block)) else None


def shell(command, folder):
    words = shlex.split(command)
    program = [sys.executable, *{"kilowatt": ["-m", "kilowatt"], "python": []}[words[0]]]
    run = subprocess.run([*program, *words[1:]], cwd=folder, capture_output=True, text=True, timeout=600)
    assert run.returncode == 0, run.stderr
    return run.stdout


def run_cell(block):
    """As a notebook does: the value of the last line, if that is an expression."""
    *statements, last = ast.parse(block).body
    names = {"__name__": "__main__"}
    exec(compile(ast.Module(statements, []), "<cell>", "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
    return exec(compile(ast.Module([last], []), "<cell>", "exec"), names)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for block in filter(file_name, blocks("bot-guide.md", "python")):
        (tmp_path / file_name(block)).write_text(block, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


def test_the_bot_has_20_lines_and_beats_random(folder):
    assert len((folder / "thrifty.py").read_text().splitlines()) <= 20
    said = shell("kilowatt arena --seats thrifty:Thrifty,random,random --games 3 --seed 1 --jobs 1 --json", folder)
    assert json.loads(said)["bots"]["thrifty:Thrifty"]["win_rate"] == 1


def test_the_arena_command_and_the_cells_that_follow_it(folder, capsys):
    said = shell(blocks("bot-guide.md", "sh")[0] + "--games 4", folder)  # the last --games counts
    assert re.search(r"^thrifty:Thrifty +1 ", said, re.MULTILINE)
    assert "forfeit" not in said
    values = [run_cell(block) for block in blocks("bot-guide.md", "python") if not file_name(block)]
    printed = capsys.readouterr().out
    assert "'offer 3': " in printed
    assert re.search(r"thrifty:Thrifty( +[\d.]+){5}", printed)
    assert ElementTree.fromstring(values[-1]._repr_svg_()).tag.endswith("svg")


def test_the_bot_plays_a_live_table_to_the_end(folder):
    with Server(folder / "server", environment={}) as server:
        said = shell(re.sub(r"http://\S+", server.url, blocks("bot-guide.md", "sh")[1]), folder)
    assert 1 in json.loads(said.rpartition("Places by seat:")[2])


@pytest.mark.parametrize("block", blocks("learning.md", "python"), ids=lambda block: block.split("\n")[0])
def test_the_environments_examples_print_something(block, capsys):
    run_cell(block)
    assert capsys.readouterr().out
