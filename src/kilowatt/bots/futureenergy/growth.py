"""How far a player's network can still grow over the empty links."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from kilowatt.futureenergy.counts import bit, highest, size
from kilowatt.futureenergy.player import Player
from kilowatt.futureenergy.position import Position

FAR: Final = 6  # lines. A region that takes more, or is cut off, counts as this far


def main_network(state: Position, player: Player) -> i64:
    """The sites of the network that reaches the most regions, and of those the largest. Without any, the crew's."""
    main = bit(state.crew)
    most: i64 = 0
    for network in player.networks:
        merit = 64 * size(state.board.regions_of(network.sites)) + size(network.sites)
        if merit > most:
            main, most = network.sites, merit
    return main


def widened(state: Position, player: Player, sites: i64) -> i64:
    """These sites, and all that one more line could connect to them."""
    return sites | _with_networks(player, _across_empty_links(state, sites))


def extended(state: Position, player: Player, network: i64) -> tuple[i64, i64]:
    """The fewest lines that take a network into one more region, and its sites then."""
    goal: i64 = 0
    for region in state.board.regions:
        if region.sites & network == 0:
            goal |= region.sites
    rings: list[i64] = []  # the sites that are so many lines away
    ring = seen = network
    while ring & goal == 0:
        if ring == 0 or len(rings) == FAR:
            return FAR, network
        rings.append(ring)
        ring = widened(state, player, ring) & ~seen
        seen |= ring
    lines: i64 = len(rings)
    ring = _best_way_in(state, player, ring & goal, goal)
    while rings:
        piece = _with_networks(player, bit(highest(ring)))
        network |= piece
        ring = _across_empty_links(state, piece) & rings.pop()
    return lines, network


def _best_way_in(state: Position, player: Player, sites: i64, goal: i64) -> i64:
    """Of some sites, the one that brings the most new regions with it, and then has the most next door. As a set."""
    best: i64 = 0
    most: i64 = 0
    while sites != 0:
        site = bit(highest(sites))
        sites ^= site
        piece = _with_networks(player, site)
        merit = 8 * size(state.board.regions_of(piece & goal))
        merit += size(state.board.regions_of(widened(state, player, piece) & goal))
        if merit > most:
            best, most = site, merit
    return best


def _across_empty_links(state: Position, sites: i64) -> i64:
    found: i64 = 0
    while sites != 0:
        site = highest(sites)
        sites ^= bit(site)
        for way in state.board.sites[site].exits:
            if state.owners(way.link) == 0:
                found |= bit(way.to)
    return found


def _with_networks(player: Player, sites: i64) -> i64:
    for network in player.networks:
        if network.sites & sites:
            sites |= network.sites
    return sites
