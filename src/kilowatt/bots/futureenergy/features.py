"""A table as a turn begins, in whole numbers for the judge. Of certificates it has only how many each player holds."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from kilowatt.bots.futureenergy import growth
from kilowatt.bots.futureenergy.geography import geography_of
from kilowatt.bots.futureenergy.surroundings import Surroundings, served_by, symbols_in
from kilowatt.bots.network import Features
from kilowatt.futureenergy import actions, cards, scoring, tasks
from kilowatt.futureenergy.cards import JOIN_COST, KIND_COUNT, KINDS, OIL, ORDERS, SYMBOL_COUNT
from kilowatt.futureenergy.counts import bit, count, has, size, total
from kilowatt.futureenergy.player import Player
from kilowatt.futureenergy.position import Position

SYMBOLS: Final = KINDS[:SYMBOL_COUNT]
PILE_MARKS: Final[list[i64]] = [1, 2, 3, 5, 8]
LINE_BUDGETS: Final[list[i64]] = [1, 2, 3, 5]


def _names(text: str, *each: object) -> list[str]:
    """The words of a text. With arguments, all of them once for each, which fills the braces."""
    return [word.format(value) for value in each or [""] for word in text.split()]


def rows(state: Position) -> list[list[int]]:
    """The table's row, then each seat's."""
    around = Surroundings(state)
    points = [_half_points(state, player) for player in state.players]
    mean: i64 = sum(points) // len(points)
    found = [_table(state, around)]
    for player in state.players:
        row: list[int] = [points[player.seat] - mean]
        _add_turns(row, state, player)
        _add_means(row, player)
        _add_contracts(row, state, player, around)
        _add_joining(row, state, player, around)
        _add_regions(row, state, player, around)
        _add_network(row, state, player)
        _add_lines(row, state, player, around)
        _add_orders(row, state, player)
        found.append(row)
    return found


def _half_points(state: Position, player: Player) -> int:
    """If the game ended now, with average certificates."""
    return 2 * (player.score + scoring.open_points(state, player)) + 7 * len(player.co2)


def _flag(holds: bool) -> i64:
    return 1 if holds else 0


def _place(state: Position, player: Player) -> i64:
    """In the order of play, from 0."""
    place: i64 = 0
    while state.setting.order[place] != player.seat:
        place += 1
    return place


_TABLE: Final = [
    *_names("two_seats three_seats module_1 module_2 module_3 round last_round turns_in_round pile"),
    *_names("pile_at_most_{}", *PILE_MARKS),
    *_names("fewest_lines engineers certificates offer_size cheapest_size lowest_price"),
    *_names("{}_tiles {}_near", *KINDS),
]


def _table(state: Position, around: Surroundings) -> list[int]:
    setting = state.setting
    row: list[int] = [_flag(state.seats == 2), _flag(state.seats == 3)]
    row += [_flag(1 in setting.modules), _flag(2 in setting.modules), _flag(3 in setting.modules)]
    row += [min(state.round, 15), _flag(state.ending != tasks.NOT_ENDING), state.seats - _place(state, state.active)]
    row.append(state.pile_size)
    for mark in PILE_MARKS:
        row.append(_flag(state.pile_size <= mark))
    fewest: i64 = cards.LINES_EACH
    engineers: i64 = 0
    for player in state.players:
        fewest = min(fewest, player.lines_left)
        engineers += player.engineers
    offered: i64 = 0
    for card in state.offer:
        offered += card.size
    row += [fewest, engineers, len(state.certificates), offered, state.offer[0].size if offered else 0, around.price]
    for kind in range(i64(KIND_COUNT)):
        row.append(count(state.tiles_left, kind))
        row.append(around.near_kinds >> kind & 1)
    return row


_TURNS: Final = _names("active next next_but_one place still_to_play done likely_turns")


def _add_turns(row: list[int], state: Position, player: Player) -> None:
    place = _place(state, player)
    later = place - _place(state, state.active)
    wait = later % state.seats
    last_round = state.ending != tasks.NOT_ENDING
    # In quarters, if each turn takes one contract
    turns = 4 * _flag(later >= 0) if last_round else 4 * (state.pile_size + state.seats - wait) // state.seats
    row += [_flag(wait == 0), _flag(wait == 1), _flag(wait == 2), place]
    row += [_flag(later >= 0), _flag(last_round and later < 0), turns]


_MEANS: Final = [
    *_names("money money_to_2 money_to_5 can_join can_join_twice investors engineer second_engineer rail_passes"),
    *_names("plants_left plants_left_to_4 lines_left lines_left_to_3"),
]


def _add_means(row: list[int], player: Player) -> None:
    money = player.money
    row += [min(money, 12), min(money, 2), min(money, 5), _flag(money >= JOIN_COST), _flag(money >= 2 * JOIN_COST)]
    row += [player.investors, _flag(player.engineers > 0), _flag(player.engineers > 1), player.rail_passes]
    row += [player.plants_left, min(player.plants_left, 4), player.lines_left, min(player.lines_left, 3)]


_CONTRACTS: Final = [
    *_names("contracts waiting waiting_to_3 more_oil symbols_near symbols_in_vicinity tiles_for_symbols"),
    *_names("{}_waiting", *SYMBOLS),
    *_names("bonus_1_away bonus_2_away bonus_3_away bonus_further bonus_near bonus_in_vicinity bonus_scarce"),
    *_names("best_bonus_in_1 best_bonus_in_2 bonus_in_reach new_symbols_cheapest new_symbols_offered"),
]


def _add_contracts(row: list[int], state: Position, player: Player, around: Surroundings) -> None:
    """A contract's bonus is what finishing it adds to the points for its plants."""
    symbols, waiting = symbols_in(player.waiting), total(player.waiting)
    tiles: i64 = 0
    scarce: i64 = 0
    for symbol in range(i64(SYMBOL_COUNT)):
        left = count(state.tiles_left, symbol)
        tiles += left * (symbols >> symbol & 1)
        scarce |= _flag(left < 2) << symbol
    row += [len(player.holdings), waiting, min(waiting, 3), max(0, count(player.waiting, OIL) - 1)]
    row += [size(symbols & around.near_kinds), size(symbols & around.vicinity_kinds), tiles]
    for symbol in range(i64(SYMBOL_COUNT)):
        row.append(symbols >> symbol & 1)
    sums, best = [0] * 7, [0] * 3
    for holding in player.holdings:
        bonus, to_go = holding.contract.points - holding.contract.size, total(holding.plants)
        needed = symbols_in(holding.plants)
        sums[min(to_go, 4) - 1] += bonus
        sums[4] += bonus * _flag(to_go <= 2 and needed & ~around.near_kinds == 0)
        sums[5] += bonus * _flag(to_go <= 3 and needed & ~around.vicinity_kinds == 0)
        sums[6] += bonus * _flag(needed & scarce != 0)
        best[0] = max(best[0], bonus * _flag(to_go == 1))
        best[1] = max(best[1], bonus * _flag(to_go <= 2))
        if to_go == 1 and (player is state.active or player.money >= JOIN_COST):
            built = served_by(around.kinds) if player is state.active else around.kinds
            best[2] = max(best[2], bonus * _flag(needed & built != 0))
    row += sums
    row += best
    offered: i64 = 0
    for card in state.offer:
        offered |= symbols_in(card.symbols)
    row += [size(symbols_in(state.offer[0].symbols) & ~symbols) if offered else 0, size(offered & ~symbols)]


_JOINING: Final = [
    *_names("symbols_shared symbols_shared_with_previous joins_in_reach first_to_join"),
    *_names("stuck kinds_cheap kinds_lacked"),
    *_names("{}_in_reach", *KINDS),
]


def _add_joining(row: list[int], state: Position, player: Player, around: Surroundings) -> None:
    """Where the active player can build in this turn, and who could join."""
    symbols = symbols_in(player.waiting)
    shared: i64 = 0
    with_previous: i64 = 0
    for other in state.players:
        if other is not player:
            both = size(symbols & symbols_in(other.waiting))
            shared += both
            if state.setting.next_seat[other.seat] == player.seat:
                with_previous = both
    joins = symbols & around.kinds if player is not state.active and player.money >= JOIN_COST else 0
    first = joins
    seat: i64 = state.setting.next_seat[state.active.seat]
    while first != 0 and seat != player.seat:
        if state.players[seat].money >= JOIN_COST:
            first &= ~symbols_in(state.players[seat].waiting)
        seat = state.setting.next_seat[seat]
    row += [shared, with_previous, size(joins), size(first)]
    active = _flag(player is state.active)
    row += [active * _flag(around.kinds == 0), active * size(around.cheap_kinds), active * size(around.spare_kinds)]
    for kind in range(i64(KIND_COUNT)):
        row.append(active & around.kinds >> kind)


_REGIONS: Final = [
    *_names("rivals_far_behind rivals_behind rivals_level rivals_ahead regions_missed"),
    *_names("region_points points_in_play gains gain_near gain_in_reach threats_near"),
]


def _add_regions(row: list[int], state: Position, player: Player, around: Surroundings) -> None:
    """Rivals are counted once for each region. A gain is what one more plant there would score."""
    rivals, sums = [0] * 4, [0] * 7
    for region in state.board.regions:
        mine = player.plants_on(region.sites)
        ahead: i64 = 0
        just_ahead: i64 = 0
        level: i64 = 0
        just_behind: i64 = 0
        for other in state.players:
            if other is not player:
                gap = other.plants_on(region.sites) - mine
                ahead += _flag(gap > 0)
                just_ahead += _flag(gap == 1)
                level += _flag(gap == 0)
                just_behind += _flag(gap == -1)
        rivals[0] += state.seats - 1 - ahead - level - just_behind
        rivals[1] += just_behind
        rivals[2] += level
        rivals[3] += just_ahead
        points = scoring.shared_points(state, ahead, level + 1) if mine else 0
        gain = scoring.shared_points(state, ahead - just_ahead, just_ahead + 1) - points
        near = _flag(region.sites & state.tiled & around.near != 0)
        sums[0] += _flag(mine == 0)
        sums[1] += points
        sums[2] += points * size(region.sites & state.tiled) // 4
        sums[3] += gain * _flag(region.sites & state.tiled != 0)
        sums[4] = max(sums[4], gain * near)
        sums[5] = max(sums[5], gain * _flag(region.sites & around.sites != 0))
        sums[6] += (level + just_behind) * near * _flag(mine > 0)
    row += rivals
    row += sums


_NETWORK: Final = [
    *_names("network_points networks network_size plants_on_network tiles_on_network"),
    *_names("regions_{}_lines_away", 1, 2),
    *_names("lines_to_all"),
    *_names("points_for_{}_lines", *LINE_BUDGETS),
]


def _add_network(row: list[int], state: Position, player: Player) -> None:
    network, scores = growth.main_network(state, player), state.setting.network_points
    points = scoring.network_points(state, player)
    per_plant = state.setting.network_plant_points
    row += [points, len(player.networks), size(network)]
    row += [per_plant * player.plants_on(network), per_plant * size(network & state.tiled)]
    reached = size(state.board.regions_of(network))
    wider = ring = network
    for _ in range(2):
        ring = growth.widened(state, player, ring) & ~wider
        wider |= ring
        row.append(size(state.board.regions_of(wider)) - reached)
    gains = [0] * len(LINE_BUDGETS)
    lines: i64 = 0
    while reached < len(state.board.regions) and lines < 2 * growth.FAR:
        more, network = growth.extended(state, player, network)
        lines += more
        reached = size(state.board.regions_of(network))
        for index in range(i64(len(gains))):
            if lines <= min(LINE_BUDGETS[index], player.lines_left):
                gains[index] = scores[reached] - points
    row.append(min(lines, 2 * growth.FAR))
    row += gains


_LINES: Final = _names("traffic open_lines lines_at_crew lines_near lines_in_vicinity tiles_at_line_ends")


def _add_lines(row: list[int], state: Position, player: Player, around: Surroundings) -> None:
    """Where the player's lines may save tolls, or earn them."""
    traffic, busy = geography_of(state.board).traffic, 0.0
    sums = [0] * 4
    for link in state.board.links:
        if has(state.owners(link.index), player.seat):
            busy += traffic[link.index]
            sums[0] += _flag(link.ends & state.tiled == 0)
            sums[1] += _flag(link.ends & bit(state.crew) != 0)
            sums[2] += _flag(link.ends & around.adjacent != 0)
            sums[3] += _flag(link.ends & around.near != 0)
    row.append(int(2.0 * busy))
    row += sums
    row.append(size(player.line_ends & state.tiled & around.vicinity))


_ORDERS: Final = _names("jokers tiles_kept order_ready orders_ready order_1_away order_2_away tiles_wanted")


def _add_orders(row: list[int], state: Position, player: Player) -> None:
    """The best order's points, by how many tiles it lacks once the jokers are used."""
    found = [0] * 5
    if state.open_orders:
        for order in ORDERS:
            if has(state.open_orders, order.id):
                lacks = total(actions.lacking(player, order))
                short = max(0, lacks - player.jokers)
                if short <= 2:
                    index = short + _flag(short > 0)
                    found[index] = max(found[index], order.points)
                found[1] += _flag(short == 0)
                found[4] += total(order.tiles) - lacks
    row += [player.jokers, total(player.kept)]
    row += found


_SEAT: Final = ["lead", *_TURNS, *_MEANS, *_CONTRACTS, *_JOINING, *_REGIONS, *_NETWORK, *_LINES, *_ORDERS]
FEATURES: Final = Features(1, _TABLE, _SEAT)
