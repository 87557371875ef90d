from kilowatt.server.tables import lobby
from tests.server.tables.desk import BOT, INVITED, PERSON, Desk, refused


def join(desk, name, seat=None, colour=None):
    return desk.do(lobby.join, desk.table.invitation, name, seat, colour)


def test_an_invitation_gives_each_free_seat_once():
    desk = Desk((PERSON, INVITED, INVITED), stage="lobby")
    with refused("bad_invitation"):
        desk.do(lobby.join, Desk().table.invitation, "Pink", None, None)
    seat, token = join(desk, "Pink", seat=2)
    assert seat == desk.table.holder(token) == 2
    with refused("seat_taken"):
        join(desk, "Grey", seat=2)
    with refused("name_taken"):
        join(desk, " PINK ")
    assert join(desk, "Grey")[0] == 1
    with refused("table_full"):
        join(desk, "White")


def test_a_colour_is_swapped_with_a_bot_but_not_taken_from_a_person():
    desk = Desk((PERSON, INVITED, BOT), stage="lobby")
    with refused("colour_taken"):
        join(desk, "Pink", colour="red")
    join(desk, "Pink", colour="green")
    assert [(seat.name, seat.colour) for seat in desk.state.seats] == [
        ("Red", "red"),
        ("Pink", "green"),
        ("Blue", "blue"),
    ]


def test_leaving_voids_the_token_and_bots_take_what_is_left():
    desk = Desk((PERSON, INVITED, INVITED), stage="lobby")
    seat, token = join(desk, "Pink")
    desk.do(lobby.leave, seat)
    with refused("wrong_token"):
        desk.table.holder(token)
    with refused("not_started"):
        desk.do(lambda table: table.require_turn(0))
    desk.do(lobby.start, "easy")
    assert (desk.state.stage, [seat.bot for seat in desk.state.seats]) == ("playing", [None, "easy", "easy"])
    with refused("already_started"):
        desk.do(lobby.leave, 0)


def test_regions_are_picked_in_turn_and_bots_pick_by_themselves():
    desk = Desk((PERSON, PERSON, BOT), stage="regions", regions="picked")
    with refused("not_your_turn"):
        desk.do(lobby.pick_region, 1, "north-east")
    desk.do(lobby.pick_region, 0, "north-east")
    with refused("bad_region"):
        desk.do(lobby.pick_region, 1, "north-east")
    desk.do(lobby.pick_region, 1, "north-west")
    regions = desk.table.game.view()["regions"]
    assert (desk.state.stage, regions[:2], len(regions)) == ("playing", ["north-east", "north-west"], 3)
