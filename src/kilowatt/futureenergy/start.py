"""The `start` option: a position as a turn begins, with its income paid. It has the keys of a view."""

from collections import Counter

from kilowatt.core import checks
from kilowatt.core.faults import at, fault
from kilowatt.core.protocol import Json
from kilowatt.core.spelling import Names
from kilowatt.core.texts import FAULTS
from kilowatt.futureenergy import cards, rounds, tasks, view
from kilowatt.futureenergy.cards import CONTRACTS, KINDS, ORDERS, PILE_CONTRACTS
from kilowatt.futureenergy.counts import bit, count, one
from kilowatt.futureenergy.player import Holding, Player
from kilowatt.futureenergy.position import Position

_MOST = 9999  # of money or points
_MOST_OF_A_KIND = 7
_KEYS = ["round", "active", "crew", "tiles", "plants", "lines", "offer", "pile", "unseen_contracts", "orders"]
_KEYS += ["unseen_orders", "bag", "players"]
_COUNTS = {
    "money": _MOST,
    "score": _MOST,
    "plants_left": cards.PLANTS_EACH,
    "investors": cards.MOST_INVESTORS,
    "engineers": cards.MOST_ENGINEERS,
    "rail_passes": cards.MOST_RAIL_PASSES,
    "jokers": cards.PLANTS_EACH,
}
_LISTS = ["tiles", "contracts", "finished", "orders", "co2"]


def of_the_moment(state: Position) -> Json | None:
    """None unless a turn is about to begin. A player's contracts are a list, since their order is that of the moves."""
    if state.task != tasks.ACTION or state.actions_taken != 0:
        return None
    shown: Json = dict(view.view(state, None))
    shown["players"] = [
        {key: seen[key] for key in [*_COUNTS, *_LISTS]}
        | {"contracts": [[int(number), symbols] for number, symbols in seen["contracts"].items()], "co2": [*player.co2]}
        for seen, player in zip(shown["players"], state.players, strict=True)
    ]
    return {key: shown[key] for key in [*_KEYS, "ending"] if shown[key] is not None}


def seats_in(value: object) -> int:
    return len(checks.listed(checks.mapping(value, "start").get("players"), "the players in start"))


def arrange(state: Position, value: object) -> None:
    with at("start"):
        start = checks.fields(value, "start", _KEYS, ["ending"])
        listed = checks.listed(start["players"], "the players in start")
        _require(len(listed) == state.seats, "players")
        for player, given in zip(state.players, listed, strict=True):
            _equip(state, player, checks.fields(given, "a player in start", [*_COUNTS, *_LISTS]))
        _lay_board(state, start)
        _deal_cards(state, start)
        for player in state.players:
            placed = player.plants_on(player.first_plants) + sum(count(player.waiting, kind) for kind in range(6))
            _require(placed + player.plants_left == cards.PLANTS_EACH, "plants_left")
        state.round = checks.whole(start["round"], "round", 1, cards.LAST_ROUND)
        if "ending" in start:
            state.ending = [*map(str, tasks.ENDINGS)].index(Names(tasks.ENDINGS[1:]).require(start["ending"], "ending"))
        rounds.ask_first_action(state, state.players[checks.whole(start["active"], "active", 0, state.seats - 1)])
    state.start = of_the_moment(state)


def _require(holds: bool, key: str) -> None:
    if not holds:
        raise fault(FAULTS, "start_misfit", key=key)


def _numbers(value: object, what: str, least: int, most: int) -> list[int]:
    return [checks.whole(each, what, least, most) for each in checks.listed(value, what)]


def _set_of(value: object, what: str, most: int) -> int:
    return sum(bit(number) for number in set(_numbers(value, what, 1, most)))


def _tally(value: object, what: str) -> int:
    kinds = Counter(Names(KINDS).require(name, f"kind in {what}:") for name in checks.listed(value, what))
    _require(max(kinds.values(), default=0) <= _MOST_OF_A_KIND, what)
    return sum(number * one([*map(str, KINDS)].index(name)) for name, number in kinds.items())


def _equip(state: Position, player: Player, given: dict[str, object]) -> None:
    for key, most in _COUNTS.items():
        setattr(player, key, checks.whole(given[key], key, 0, most))
    player.kept = _tally(given["tiles"], "tiles")
    player.finished = _set_of(given["finished"], "finished", len(CONTRACTS))
    player.filled = _set_of(given["orders"], "orders", len(ORDERS))
    player.co2 = _numbers(given["co2"], "co2", 0, _MOST)
    left = Counter(state.certificates)
    _require(Counter(player.co2) <= left, "co2")
    state.certificates = sorted((left - Counter(player.co2)).elements())
    held = [checks.listed(each, "a contract") for each in checks.listed(given["contracts"], "contracts")]
    _require(len(held) <= cards.PLANTS_EACH and all(len(pair) == 2 for pair in held), "contracts")
    for number, symbols in held:
        contract = CONTRACTS[checks.whole(number, "a contract", 1, len(CONTRACTS)) - 1]
        plants = _tally(symbols, "contracts")
        fits = all(count(plants, kind) <= count(contract.symbols, kind) for kind in range(len(KINDS)))
        _require(fits and plants != 0, "contracts")
        player.holdings.append(Holding(contract, plants))
        player.waiting += plants


def _lay_board(state: Position, start: dict[str, object]) -> None:
    sites = {site.name: site.index for site in state.board.sites}
    links = {link.name: link for link in state.board.links}
    tiles = {tile.name: tile for tile in state.setting.tiles}
    site_names, link_names = Names(sites), Names(links)
    state.crew = sites[site_names.require(start["crew"], "site")]
    for name, given in checks.mapping(start["tiles"], "tiles").items():
        site, tile = sites[site_names.require(name, "site")], tiles[Names(tiles).require(given, "tile")]
        is_free = site != state.crew and not state.tiles[site].name
        _require(is_free and count(state.tiles_left, tile.kind) < _MOST_OF_A_KIND, "tiles")
        state.tiles[site] = tile
        state.tiled |= bit(site)
        state.tiles_left += one(tile.kind)
    for name, given in checks.mapping(start["plants"], "plants").items():
        for seat in _numbers(given, "plants", 0, state.seats - 1):
            state.players[seat].put_plant(sites[site_names.require(name, "site")])
    for name, given in checks.mapping(start["lines"], "lines").items():
        link, owners = links[link_names.require(name, "link")], set(_numbers(given, "lines", 0, state.seats - 1))
        _require(0 < len(owners) <= 2 and state.owners(link.index) == 0, "lines")
        state.set_owners(link.index, sum(map(bit, owners)))
        for seat in owners:
            state.players[seat].connect(link)
            state.players[seat].lines_left -= 1
            _require(state.players[seat].lines_left >= 0, "lines")
    bag = checks.fields(start["bag"], "bag", KINDS)
    state.bag = sum(one(kind) * checks.whole(bag[name], "bag", 0, _MOST_OF_A_KIND) for kind, name in enumerate(KINDS))


def _deal_cards(state: Position, start: dict[str, object]) -> None:
    offer = _numbers(start["offer"], "offer", 1, len(PILE_CONTRACTS))
    unseen = _numbers(start["unseen_contracts"], "unseen_contracts", 1, len(PILE_CONTRACTS))
    every = offer + unseen + [holding.contract.id for player in state.players for holding in player.holdings]
    _require(len(set(every)) == len(every) and len(offer) <= len(cards.OFFER_COSTS), "offer")
    state.offer.extend(CONTRACTS[number - 1] for number in offer)
    state.unseen_contracts = sum(map(bit, unseen))
    state.pile_size = checks.whole(start["pile"], "pile", 0, len(unseen))
    most = len(ORDERS) if state.setting.has_orders else 0
    state.open_orders = _set_of(start["orders"], "orders", most)
    state.unseen_orders = _set_of(start["unseen_orders"], "unseen_orders", most)
    _require(state.open_orders & state.unseen_orders == 0, "orders")
