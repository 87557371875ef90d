"""Looks back on a game: everyone's chances as it went, what turned it, and the worst and best decisions."""

from collections.abc import Callable
from itertools import groupby

from kilowatt.analysis.decisions import Decision, decisions_of, spread
from kilowatt.analysis.judging import Glance, Judge, Verdict
from kilowatt.analysis.last_round import could_have_won
from kilowatt.analysis.skill import Skills
from kilowatt.analysis.spending import spending
from kilowatt.analysis.swings import Tracer
from kilowatt.bots.speed import COMPILED
from kilowatt.bots.turns import MOST_PLAYOUTS, Seeds
from kilowatt.core.checks import whole
from kilowatt.core.protocol import Json
from kilowatt.games.game import Game, state_of
from kilowatt.games.starting import checked_game

PLAYOUTS = 40 if COMPILED else 6  # for a point of the graph, and at most for each side of a suspected mistake
FOR_SKILL = 20  # with fewer playouts, judging the seats' skill would take longer than all the rest
POINTS = 30  # of the graph; more only if there are more rounds
MOST_DECISIONS = 400  # of a longer game, an even sample is judged
SUSPICIOUS = 0.02  # at a glance
LEAST_COST = 0.03
SUSPECTS_A_SEAT = 5
MISTAKES_A_SEAT = 3


def review(
    game: Game,
    *,
    seat: int | None = None,
    playouts: int | None = None,
    seed: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Json:
    """docs/analysis.md describes the keys. It is the same every time, unless it is given another seed than 0."""
    count = state_of(checked_game(game, "review")).seats
    seats = range(count) if seat is None else [whole(seat, "seat", 0, count - 1)]
    playouts = PLAYOUTS if playouts is None else whole(playouts, "playouts", 1, MOST_PLAYOUTS)
    luck, decisions = Seeds(0 if seed is None else seed).take(), decisions_of(game)
    judge, judged = Judge(game, playouts, luck), spread(decisions, MOST_DECISIONS)
    total = len(_points(decisions)) + 2 + len(seats)
    steps = iter(range(1, total + 1))

    def tick() -> None:
        if progress:
            progress(next(steps), total)

    skills = Skills(game, judged if playouts >= FOR_SKILL else [], luck)
    found = _outline(game, decisions, skills, playouts, luck, tick)
    points = [point["move_number"] for point in found["points"]]
    found["swings"] = Tracer(game, decisions, judge, skills, playouts, luck).swings(points, found["chances"])
    tick()
    found["mistakes"], found["best"] = [], []
    for each in seats:
        own = [part for one in judged if one.state.to_move == each for part in (one, one.last_word()) if part]
        glances = sorted(filter(None, map(judge.glance, own)), key=lambda glance: -glance.gap)
        found["mistakes"] += _mistakes(judge, glances)
        found["best"] += _best(judge, glances[::-1])
        tick()
    found["mistakes"].sort(key=lambda mistake: (-mistake["cost"], mistake["move_number"]))
    return found if seat is None else found | {"last_round": could_have_won(game, seats[0], luck)}


def outline(game: Game) -> Json:
    """Rough `chances` at the `points`, and the `spending`: what can be shown at once."""
    decisions = decisions_of(game)
    skills = Skills(game, spread(decisions, MOST_DECISIONS) if PLAYOUTS >= FOR_SKILL else [], 0)
    return _outline(game, decisions, skills, max(1, PLAYOUTS // 10), 0, lambda: None)


def _outline(
    game: Game, decisions: list[Decision], skills: Skills, playouts: int, seed: int, tick: Callable[[], None]
) -> Json:
    """All points meet the same futures, so that the graph does not jitter."""
    end = state_of(game)
    points, chances = [*_points(decisions), Decision(len(game.moves), end, end)], []
    for point in points:
        chances.append([round(chance, 4) for chance in skills.chances(point.state, point.before, playouts, seed)])
        tick()
    places = [{"move_number": point.before, "round": point.state.round} for point in points]
    return {"chances": chances, "points": places, "spending": spending(game)}


def _points(decisions: list[Decision]) -> list[Decision]:
    """The first decision of every round, and as many later ones as there is room for."""
    rounds = [list(of_round) for _, of_round in groupby(decisions, lambda decision: decision.state.round)]
    room = [number * (POINTS - 1) // len(rounds) for number in range(len(rounds) + 1)] if rounds else []
    return [point for n, of_round in enumerate(rounds) for point in spread(of_round, max(1, room[n + 1] - room[n]))]


def _mistakes(judge: Judge, glances: list[Glance]) -> list[Json]:
    """Of an auction and its last word, only the costlier counts."""
    verdicts: dict[int, tuple[Verdict, Glance]] = {}
    for glance in [glance for glance in glances if glance.gap >= SUSPICIOUS][:SUSPECTS_A_SEAT]:
        verdict, ended = judge.look_closely(glance.decision, glance.played, glance.other), glance.decision.before_last
        if verdict.gap > max(verdict.margin, LEAST_COST, verdicts[ended][0].gap if ended in verdicts else 0):
            verdicts[ended] = verdict, glance
    costliest = sorted(verdicts.values(), key=lambda each: -each[0].gap)[:MISTAKES_A_SEAT]
    return [judge.mistake(glance.decision, glance.other, verdict) for verdict, glance in costliest]


def _beats_only_idling(glance: Glance) -> bool:
    """To buy fuel at all is no feat."""
    return glance.other.moves[0].kind == "pass" and glance.decision.state.phase_name() != "auction"


def _best(judge: Judge, glances: list[Glance]) -> list[Json]:
    """The decision that led the next best plan by most. One that the rules of thumb would have missed comes first."""
    inspired = [glance for glance in glances if not glance.was_obvious and -glance.gap >= SUSPICIOUS]
    usual = sorted((glance for glance in glances if glance.was_obvious and glance.gap < 0), key=_beats_only_idling)
    for glance in inspired[:1] + usual[:2]:
        verdict = judge.look_closely(glance.decision, glance.played[:1], glance.other)
        if -verdict.gap > verdict.margin / 2:
            return [judge.good_decision(glance.decision, glance.other, verdict)]
    return []
