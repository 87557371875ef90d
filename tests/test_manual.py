"""The examples in the README and the reference pages run, and the manual's links lead somewhere."""

import re
from pathlib import Path

import pytest

import kilowatt

ROOT = Path(__file__).parents[1]


def examples(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.DOTALL | re.MULTILINE)
    assert found
    return found


PYTHON = [code for page in ("python", "analysis", "house-rules") for code in examples(f"docs/{page}.md", "python")]


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_readme_plays_and_saves_a_game():
    exec(examples("README.md", "python")[0], {})
    assert kilowatt.load("evening.json").to_move is None


@pytest.mark.parametrize("code", PYTHON, ids=lambda code: str(len(code)))
def test_the_python_pages(code):
    assert "assert" in code
    exec(code, {})


def test_the_python_page_describes_every_key_of_the_view_and_components():
    game, page = kilowatt.new_game("deluxe", players=2), (ROOT / "docs/python.md").read_text("utf-8")
    view = game.view()
    keys = [*view, *view["deck"], *view["players"][0], *view["trust"], *game.components()]
    assert [key for key in keys if f"`{key}`" not in page] == []


def test_the_example_record_loads():
    Path("record.json").write_text(examples("docs/records.md", "json")[0], "utf-8")
    assert kilowatt.load("record.json").view()["players"][1]["plants"] == [4]


def test_the_example_board_plays():
    Path("fjords.json").write_text(examples("docs/boards.md", "json")[0], "utf-8")
    view = kilowatt.new_game(players=2, board="fjords.json").view()
    assert (view["fuel_market"]["oil"], view["resupply"]["oil"], view["resupply"]["coal"]) == (20, 4, 3)


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_rule_that_the_manual_shows_is_the_real_one():
    assert examples("docs/code.md", "py")[0] in (ROOT / "src/kilowatt/powergrid/special/rebate.py").read_text("utf-8")
