"""The end: what each player adds to their points, and who wins."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.core.protocol import OVER
from kilowatt.futureenergy import tasks
from kilowatt.futureenergy.board import Region
from kilowatt.futureenergy.cards import EMPTY_SYMBOL_POINTS
from kilowatt.futureenergy.counts import size, total
from kilowatt.futureenergy.player import Player
from kilowatt.futureenergy.table import Table


def empty_symbol_points(player: Player) -> i64:
    symbols: i64 = 0
    for holding in player.holdings:
        symbols += holding.contract.size
    return (symbols - total(player.waiting)) * EMPTY_SYMBOL_POINTS


def majority_points(table: Table, player: Player, region: Region) -> i64:
    plants = player.plants_on(region.sites)
    if plants == 0:
        return 0
    ahead: i64 = 0
    level: i64 = 0
    for other in table.players:
        theirs = other.plants_on(region.sites)
        ahead += 1 if theirs > plants else 0
        level += 1 if theirs == plants else 0
    return shared_points(table, ahead, level)


def shared_points(table: Table, ahead: i64, level: i64) -> i64:
    """Players who are level in a region share the points of the places they cover, rounded down."""
    points: i64 = 0
    for place in range(ahead, ahead + level):
        points += table.variant.majority_points[place]
    return points // level


def region_points(table: Table, player: Player) -> i64:
    points: i64 = 0
    for region in table.board.regions:
        points += majority_points(table, player, region)
    return points


def reach_points(table: Table, sites: i64) -> i64:
    """What a network on these sites scores for the regions that it reaches."""
    return table.variant.network_points[size(table.board.regions_of(sites))]


def network_points(table: Table, player: Player) -> i64:
    points: i64 = 0
    for network in player.networks:
        points = max(points, reach_points(table, network.sites))
    return points


def network_plant_points(table: Table, player: Player) -> i64:
    """Module 1: points for the own plants on the one network that holds the most of them."""
    plants: i64 = 0
    for network in player.networks:
        plants = max(plants, player.plants_on(network.sites))
    return plants * table.variant.network_plant_points


def open_points(table: Table, player: Player) -> i64:
    """All that the end would add to the player's score now, but for the certificates."""
    networks = network_points(table, player) + network_plant_points(table, player)
    return empty_symbol_points(player) + region_points(table, player) + networks


def end_game(table: Table) -> None:
    table.phase = tasks.FINISHED
    table.to_move = OVER
    for player in table.players:
        co2: i64 = sum(player.co2)
        player.score += open_points(table, player) + co2
        if table.log is not None:
            table.note("final_score", seat=player.seat, points=player.score, co2=co2)
    if table.log is not None:
        winners = [seat for seat, place in enumerate(places(table)) if place == 1]
        table.note("game_won", seats=winners, points=table.players[winners[0]].score)


def beats(player: Player, other: Player) -> bool:
    """Most points wins, then most money."""
    return player.score > other.score or (player.score == other.score and player.money > other.money)


def places(table: Table) -> list[int]:
    return [1 + len([other for other in table.players if beats(other, player)]) for player in table.players]
