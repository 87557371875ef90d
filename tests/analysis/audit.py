"""Reads a reason's figures off the engine's own views of a playout. The coach reads them off events."""

from itertools import pairwise

from kilowatt.core.protocol import OVER


def check_line(game, line):
    """It starts where the game stands, and the engine makes each of its moves."""
    seat = game.to_move
    assert line.steps[0].before.view(seat)["players"][seat] | {"name": ""} == game.view(seat)["players"][seat] | {
        "name": ""
    }
    for step, following in zip(line.steps, [*(step.before for step in line.steps[1:]), line.end], strict=True):
        state = step.before.copy()
        assert state.allows(step.move)
        state.apply(step.move)
        assert state.view(seat) == following.view(seat)


class Playout:
    def __init__(self, line):
        self.states = [*(step.before for step in line.steps), line.end]
        self.views = [state.view(None) for state in self.states]
        self.moves = list(zip((step.move for step in line.steps), pairwise(self.views), strict=True))
        self.first = self.views[0]["round"]

    def during(self, first, last=None):
        """Each move with the views before and after it."""
        return [(move, *views) for move, views in self.moves if first <= views[0]["round"] <= (last or first)]

    def end_of(self, round_):
        return self.during(round_)[-1][2]

    def place(self, seat, round_):
        """None unless the game ends with this round."""
        is_over = self.states[-1].to_move == OVER and self.states[-1].round == round_
        return self.states[-1].places()[seat] if is_over else None


class PowerGrid(Playout):
    def spent(self, seat, kinds, first, last=None):
        moves = [(old, new) for move, old, new in self.during(first, last) if move.kind in kinds]
        return sum(old["players"][seat]["money"] - new["players"][seat]["money"] for old, new in moves)

    def plant_changes(self, seat, round_):
        for _, old, new in self.during(round_):
            before, after = old["players"][seat], new["players"][seat]
            if before["plants"] != after["plants"]:
                yield before, after, old

    def bought(self, seat, round_):
        for before, after, view in self.plant_changes(seat, round_):
            for plant in set(after["plants"]) - set(before["plants"]):
                least = 1 if view.get("discount") == plant else plant
                return {"plant": plant, "price": before["money"] - after["money"], "least": least}
        return {}

    def scrapped(self, seat, round_):
        moves = [(move, old) for move, old, _ in self.during(round_) if old["to_move"] == seat]
        move, old = next(each for each in moves if each[0].kind == "scrap")
        last = [new for _, before, new in self.during(round_) if before["phase"] == "auction"][-1]
        held = (sum(view["players"][seat]["fuel"].values()) for view in (old, last))
        return {"scrapped": int(move.args[0]), "lost": next(held) - next(held)}

    def powered(self, seat, round_, powers):
        end = self.end_of(round_)
        if end["result"]:
            return end["result"]["powered"][seat]
        moves = [
            (move, old) for move, old, _ in self.during(round_) if old["to_move"] == seat and old["asked"] == "run"
        ]
        ran = {*moves[0][1]["players"][seat]["ran"]} if moves else set()
        ran |= {int(move.args[0]) for move, _ in moves if move.kind == "run"}
        return min(len(end["players"][seat]["cities"]), sum(powers[plant] for plant in ran))

    def figure(self, name, seat, round_, powers):
        player, fuel, houses = self.end_of(round_)["players"][seat], ["buy"], ["build", "found"]
        if name in ("plant", "price", "least"):
            return self.bought(seat, round_)[name]
        if name in ("scrapped", "lost"):
            return self.scrapped(seat, round_)[name]
        return {
            "cities": lambda: len(player["cities"]),
            "capacity": lambda: player["capacity"],
            "money": lambda: player["money"],
            "powered": lambda: self.powered(seat, round_, powers),
            "next_cities": lambda: sum(sorted(player["building_costs"].values())[:3]),
            "left": lambda: self.views[0]["players"][seat]["money"] - self.bought(seat, round_).get("price", 0),
            "plant_total": lambda: sum(self.bought(seat, n).get("price", 0) for n in range(self.first, round_ + 1)),
            "fuel_cost": lambda: self.spent(seat, fuel, round_),
            "fuel_total": lambda: self.spent(seat, fuel, self.first, round_),
            "build_cost": lambda: self.spent(seat, houses, round_),
            "build_total": lambda: self.spent(seat, houses, self.first, round_),
        }[name]()

    def had_run_out(self, fuel, seat, round_):
        turn = [old for _, old, _ in self.during(round_) if (old["asked"], old["to_move"]) == ("buy", seat)]
        return turn[-1]["players"][seat]["fuel_prices"][fuel] is None

    def stood_idle(self, plant, seat, round_):
        ran = [move.args[0] for move, old, _ in self.during(round_) if move.kind == "run"]
        return plant in self.end_of(round_)["players"][seat]["plants"] and str(plant) not in ran


def check_power_grid(game, evidence):
    better, other, seat = PowerGrid(evidence.better), PowerGrid(evidence.other), game.to_move
    code, figures = evidence.finding.code, dict(evidence.finding.figures)
    powers = {card["number"]: card["powers"] for card in game.components()["plants"]}
    round_, rival, seats = figures.pop("round"), figures.pop("other", None), range(len(game.view()["players"]))
    if code in ("ends_behind", "ends_level", "game_goes_on"):
        assert (other.place(rival, round_), better.place(seat, round_)) == (1, None)
        assert other.place(seat, round_) > 1
    elif code in ("ends_ahead", "wins_level", "tie_money"):
        assert better.place(seat, round_) == 1 != other.place(seat, round_)
    elif code == "no_gain_plant":
        assert other.end_of(round_)["players"][seat]["capacity"] <= other.views[0]["players"][seat]["capacity"]
    elif code == "denies_plant":
        assert figures.pop("plant") == other.bought(rival, other.first)["plant"]
    elif code == "gets_later_plant":
        assert figures.pop("sold") == better.bought(rival, round_)["plant"]
    elif code == "city_taken":
        city = figures.pop("city")
        assert other.end_of(round_)["houses"][city].count(rival) > other.views[0]["houses"].get(city, []).count(rival)
        assert seat in better.end_of(round_)["houses"][city]
    elif code == "turn_order":
        assert _place_at_fuel(better, seat, round_) > _place_at_fuel(other, seat, round_)
    elif code == "sold_out":
        assert other.had_run_out(figures.pop("fuel"), seat, round_)
    elif code == "starves_rival":
        assert better.had_run_out(figures.pop("fuel"), rival, round_)
    if "idle_else" in figures:
        assert other.stood_idle(figures.pop("idle_else"), seat, round_)
    for name, told in figures.items():
        playout = other if name.endswith("_else") else better
        whose = [each for each in seats if each != seat and rival in (None, each)] if "rival_" in name else [seat]
        when = playout.first if code == "needless_plant" else round_
        key = name.removesuffix("_else").removeprefix("rival_")
        assert told == sum(playout.figure(key, each, when, powers) for each in whose), (code, name)


def _place_at_fuel(playout, seat, round_):
    return next(old["order"].index(seat) for _, old, _ in playout.during(round_) if old["asked"] == "buy")


def check_future_energy(game, evidence):
    better, other, seat = Playout(evidence.better), Playout(evidence.other), game.to_move
    code, figures = evidence.finding.code, evidence.finding.figures
    round_, rival = figures["round"], figures.get("other")
    if code == "ends_ahead":
        assert (better.place(seat, round_), other.place(seat, round_)) == (1, None)
    elif code == "ends_behind":
        assert (other.place(rival, round_), better.place(seat, round_)) == (1, None)
    elif code == "cannot_move":
        assert any(
            (str(move), old["task"], old["to_move"]) == ("pass", "move", seat) for move, old, _ in other.during(round_)
        )
    else:
        counts = [_count(playout, code, seat if rival is None else rival, round_) for playout in (better, other)]
        assert counts == [figures["count"], figures["count_else"]], code


def _count(playout, code, seat, round_):
    joins = [
        old for move, old, _ in playout.during(playout.first, round_) if (old["task"], move.kind) == ("join", "build")
    ]
    end = playout.end_of(round_)
    player, state = end["players"][seat], playout.states[next(n for n, view in enumerate(playout.views) if view is end)]
    sheet = state.aids(None)["sheet"][seat]
    return {
        "joins": sum(view["to_move"] == seat for view in joins),
        "rival_joins": sum(view["active"] == seat for view in joins),
        "plants": sum(owners.count(seat) for owners in end["plants"].values()),
        "waiting": sum(map(len, player["contracts"].values())),
        "network": sheet["network"] + sheet["network_plants"],
        "rival_points": sheet["total"] - (sheet["co2"] or 0),
        **{key: sheet[key] for key in ("contracts", "orders", "regions", "certificates")},
        **{key: player[key] for key in ("engineers", "investors", "rail_passes", "money")},
    }[code]
