from kilowatt.server.tables import ahead, flow, votes
from tests.server.tables.desk import BOT, PERSON, Desk, refused, start_at


def seconds_left(desk):
    return desk.state.clock.deadline - desk.now


def test_a_bot_stands_in_when_the_clock_runs_out_until_the_player_returns():
    desk = Desk(start=start_at("fuel"), turn_seconds=60)
    desk.wait(59)
    desk.play("buy coal")
    assert (desk.table.bot_to_move(), flow.wake_at(desk.table)) == (None, desk.now + 1)
    desk.wait(1)
    assert (desk.table.bot_to_move(), desk.state.clock) == ("normal", None)
    desk.do(votes.note_presence, 2)
    assert (desk.table.bot_to_move(), seconds_left(desk)) == (None, 60)


def test_a_turn_that_comes_straight_back_is_a_new_one():
    desk = Desk(turn_seconds=60)
    desk.play("offer 5", "bid 5")
    for seat in (0, 2):
        desk.do(ahead.set_limit, seat, desk.own(seat)["auction"], 30)
    desk.wait(50)
    desk.play("bid 6")
    assert (desk.table.to_move, seconds_left(desk)) == (1, 60)


def test_an_undo_gives_back_only_the_time_that_was_left():
    desk = Desk(start=start_at("fuel"), turn_seconds=60)
    desk.wait(40)
    desk.play("buy coal")
    desk.wait(5)
    desk.undo(2)
    assert seconds_left(desk) == 15
    desk.play("pass")
    desk.wait(30)
    desk.undo(2)
    assert seconds_left(desk) == 15


def test_time_spent_on_a_turn_that_was_undone_stays_spent():
    desk = Desk((BOT, BOT, PERSON), start=start_at("fuel"), turn_seconds=60)
    desk.play("pass", "pass", "pass")
    desk.wait(45)
    desk.undo(2)
    desk.play("pass", "pass", "pass")
    assert (desk.table.position.phase_name(), seconds_left(desk)) == ("build", 15)


def test_the_others_can_agree_to_hand_a_seat_over():
    desk = Desk()
    desk.do(votes.ask_hand_over, 1, 0, desk.now)
    assert (desk.table.bot_to_move(), desk.state.vote.waiting) == (None, (2,))
    desk.vote(2)
    assert desk.table.bot_to_move() == "normal"


def test_a_move_by_the_absent_player_ends_the_vote():
    desk = Desk()
    desk.do(votes.ask_hand_over, 1, 0, desk.now)
    vote = desk.state.vote
    desk.play("offer 3")
    with refused("too_late"):
        desk.do(votes.cast, 2, vote.id, True)


def test_a_hand_over_waits_for_good_only_for_those_who_are_connected():
    for connected, handed_over in [({1}, True), ({1, 2}, False)]:
        desk = Desk()
        desk.do(votes.ask_hand_over, 1, 0, desk.now)
        desk.wait(votes.PATIENCE - 1, connected)
        assert not desk.state.seats[0].stand_in
        desk.wait(1, connected)
        assert desk.state.seats[0].stand_in == handed_over


def test_a_bots_seat_cannot_be_handed_over():
    with refused("bad_request"):
        Desk((PERSON, BOT, BOT)).do(votes.ask_hand_over, 0, 1, 0)
