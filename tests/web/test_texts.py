"""The page's catalogue: every language has every text with its placeholders, and every code has a text."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest

from kilowatt import bots
from kilowatt.core.texts import FAULTS as CORE_FAULTS
from kilowatt.core.texts import REFUSALS as CORE_REFUSALS
from kilowatt.games import catalogue
from kilowatt.powergrid.faults import FAULTS as POWER_GRID_FAULTS
from kilowatt.server.refusals import REFUSALS as SERVER_REFUSALS

SOURCE = Path(__file__).parents[2] / "web" / "src"
LANGUAGES = ["en", "de", "hu", "nl", "sk"]
FAMILIES = {rules.family: rules for rules in catalogue.GAMES.values()}
PARTS = ["shell", "alerts", "clubs", "coach", "editor", "faults", "maps", "profile", "study", *FAMILIES]

ARGUMENT = re.compile(r"\{\s*(\w+)\s*(?:,\s*number\s*)?\}")
CHOICE = re.compile(r"\{\s*(\w+)\s*,\s*(?:plural|select|selectordinal)\s*,")
BRANCH = re.compile(r"\s*(=?[\w-]+)\s*\{")
CLOSING = re.compile(r"\s*\}")


def texts(language, part):
    files = [json.loads(path.read_text(encoding="utf-8")) for path in (SOURCE / "texts" / language / part).iterdir()]
    merged = {key: text for file in files for key, text in file.items()}
    assert len(merged) == sum(map(len, files)), f"a key stands in two files of {language}/{part}"
    return merged


def read_message(text, at, printed, chosen_by):
    """Read ICU text up to its closing brace or its end, noting the names that it prints and that it branches on."""
    while at < len(text) and text[at] != "}":
        if argument := ARGUMENT.match(text, at):
            printed.add(argument[1])
            at = argument.end()
        elif choice := CHOICE.match(text, at):
            at = read_branches(text, choice.end(), printed, chosen_by)
            (printed if "#" in text[choice.end() : at] else chosen_by).add(choice[1])
        else:
            assert text[at] != "{", f"a malformed placeholder in {text!r}"
            at += 1
    return at


def read_branches(text, at, printed, chosen_by):
    names = []
    while branch := BRANCH.match(text, at):
        names.append(branch[1])
        at = read_message(text, branch.end(), printed, chosen_by) + 1
    closing = CLOSING.match(text, at)
    assert closing, f"an open brace in {text!r}"
    assert "other" in names, f"no branch `other` in {text!r}"
    return closing.end()


def placeholders(text):
    """The figures that a text prints, and those that only choose its wording. `x_id` and `x_count` come with `x`."""
    printed, chosen_by = set(), set()
    assert read_message(text, 0, printed, chosen_by) == len(text), f"a stray brace in {text!r}"
    assert not re.search("'[{}#]", text), f"a straight apostrophe hides the placeholder in {text!r}"
    return [{re.sub("_(id|count)$", "", name) for name in names} for names in (printed, chosen_by)]


def differences(english, translated):
    """A language may decline a word by choosing among its forms, and need not branch where English does."""
    (needed, optional), (printed, chosen_by) = placeholders(english), placeholders(translated)
    return (needed - printed - chosen_by) | ((printed | chosen_by) - needed - optional)


def test_a_lost_or_an_invented_placeholder_is_found():
    english = "{seat} has {n, plural, one {city} other {# cities in {region}}}"
    assert differences(english, "{seat}: {n} város, {region}") == set()
    assert differences(english, "{seat}: {n} város") == {"region"}
    assert differences(english, "{name}: {n} város, {region}") == {"seat", "name"}


@pytest.mark.parametrize("text", ["{n", "n}", "{n, plural, one {a}}", "{n, plural, other {a}", "l'{n}"])
def test_a_malformed_text_is_found(text):
    with pytest.raises(AssertionError):
        placeholders(text)


def test_the_page_offers_each_language_that_has_a_folder():
    offered = re.search(r"LANGUAGES = \{(.*?)\}", (SOURCE / "text" / "index.ts").read_text(encoding="utf-8"), re.DOTALL)
    folders = {folder.name for folder in (SOURCE / "texts").iterdir()}
    assert set(re.findall(r"(\w+):", offered[1])) == folders == set(LANGUAGES)


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_has_every_text_and_placeholder(language, part):
    english, translated = texts("en", part), texts(language, part)
    assert translated.keys() == english.keys()
    assert [key for key in english if bool(english[key]) != bool(translated[key])] == []
    assert {key: wrong for key in english if (wrong := differences(english[key], translated[key]))} == {}


@pytest.mark.parametrize("family", FAMILIES)
def test_every_code_of_a_game_has_a_text(family):
    rules = FAMILIES[family]
    codes = {
        "event": rules.events,
        "refusal": rules.refusals,
        "plan": import_module(f"kilowatt.bots.{family}.texts").PLANS,
    }
    needed = {f"{kind}.{code}" for kind, english in codes.items() for code in english}
    assert needed - texts("en", family).keys() - texts("en", "shell").keys() == set()


@pytest.mark.parametrize("family", FAMILIES)
def test_every_reason_has_a_text_with_the_same_figures(family):
    english = {f"{family}.{code}": text for code, text in import_module(f"kilowatt.analysis.{family}").REASONS.items()}
    page = {key: text for key, text in texts("en", "coach").items() if key.startswith(f"{family}.")}
    assert page.keys() == english.keys()
    assert [key for key in page if placeholders(page[key])[0] != set(re.findall(r"\{(\w+)", english[key]))] == []


def test_every_fault_has_a_text_that_asks_only_for_its_figures():
    english, page = CORE_FAULTS | POWER_GRID_FAULTS, texts("en", "faults")
    assert len(english) == len(CORE_FAULTS) + len(POWER_GRID_FAULTS)
    assert {f"fault.{code}" for code in english} == {key for key in page if key.startswith("fault.")}
    figures = {code: set(re.findall(r"\{(\w+)", text)) - {"what"} for code, text in english.items()}
    assert [code for code in english if set.union(*placeholders(page[f"fault.{code}"])) - figures[code]] == []


def test_every_map_in_the_gallery_has_its_line():
    editions = [rules for rules in catalogue.GAMES.values() if rules.family == "powergrid"]
    assert {f"map.{board['id']}" for rules in editions for board in rules.offer()["boards"]} <= texts(
        "en", "maps"
    ).keys()


def test_the_words_for_a_page_that_cannot_start_are_in_every_language():
    script = (SOURCE.parent / "public" / "boot.js").read_text(encoding="utf-8")
    assert re.findall(r'(\w+): \{\s+old: ".+",\s+unloaded: ".+",', script) == LANGUAGES


def test_every_code_of_the_server_and_every_choice_of_the_form_has_a_text():
    offers = {name: rules.offer() for name, rules in catalogue.GAMES.items()}
    needed = {
        *(f"refusal.{code}" for code in [*SERVER_REFUSALS, *CORE_REFUSALS]),
        *(f"level.{level}" for level in bots.LEVELS),
        *(f"colour.{colour}" for colour in catalogue.COLOURS),
        *(f"family.{family}" for family in FAMILIES),
        *(f"game.{name}" for name in offers),
        *(f"board.{board['id']}" for offer in offers.values() for board in offer["boards"]),
        *(f"option.{switch}" for offer in offers.values() for switch in offer["switches"]),
        *(f"module.{name}.{module}" for name, offer in offers.items() for module in offer["modules"]),
    }
    assert needed - texts("en", "shell").keys() == set()
