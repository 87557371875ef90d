"""`kilowatt boards check --play`: how a board plays, beside Germany."""

from statistics import fmean

from kilowatt.analysis.playtest import MOST_GAMES, SELDOM, Playtest
from kilowatt.cli.output import count, progress_bar, show, table, text
from kilowatt.core.checks import whole
from kilowatt.core.protocol import Json


def play(board: Json, seats: dict[str, list[int]], games: int, game: str | None, players: int | None) -> Json:
    """By default in the first edition that takes the board, with four players or the nearest number."""
    from kilowatt.games.catalogue import rules_of

    whole(games, "--play", 1, MOST_GAMES)
    name = rules_of(game).name if game else next(name for name, counts in seats.items() if counts)
    nearest = min(seats.get(name) or [4], key=lambda each: (abs(each - 4), each))
    test = Playtest(board, name, nearest if players is None else players)
    with progress_bar("Playing") as advance:
        while test.games < games:
            test.play_one_more()
            advance(test.games, games)
    return test.report()


def tell(report: Json) -> None:
    both = report, report["germany"]
    own, usual = report["rates"], report["germany"]["rates"]
    rows = [["Rounds", *(f"{each['mean_rounds']:.1f} ± {each['rounds_margin']:.1f}" for each in both)]]
    for place, pair in enumerate(zip(own["wins_by_seat"], usual["wins_by_seat"], strict=True), 1):
        rows.append([f"Wins, from place {place} of the first turn order", *map(_share, pair)])
    for region, rate in own["wins_by_region"].items():
        starts = report["starts_by_region"][region]
        rows.append([f"Wins, from {count(starts, 'start')} in {region}", _share(rate) if starts else "", ""])
    rows.append(["Wins, from the best starting region", *map(_best_start, both)])
    rows.append(["Cities that stay empty", _share(own["empty"]), _share(usual["empty"])])
    for fuel, rate in own["sold_out"].items():
        beside = usual["sold_out"].get(fuel)
        rows.append([f"Games in which {fuel} runs out", _share(rate), _share(beside) if beside else ""])
    heading = (
        f"{count(report['games'], 'game')} of {report['players']} normal bots in {report['game']}, with 95% margins"
    )
    unused = [", ".join(each["unused_cities"]) or "none" for each in both]
    closing = f"Empty in at least {SELDOM:.0%} of their games: {unused[0]}. In Germany: {unused[1]}."
    show([text(heading, "bold"), table("", ">This board", ">Germany", rows=rows), text(closing)])


def _share(rate: list[float]) -> str:
    return f"{rate[0]:.0%} ± {100 * rate[1]:.0f}"


def _best_start(report: Json) -> str:
    """Among the regions with at least half the usual number of starts."""
    starts = report["starts_by_region"]
    enough = [region for region, number in starts.items() if 2 * number >= fmean(starts.values())]
    return _share(max(report["rates"]["wins_by_region"][region] for region in enough))
