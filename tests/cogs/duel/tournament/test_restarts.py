"""After a restart, each private card is lost until its member presses something."""

from cogs.duel.tournament.mode import TURN_SECONDS
from cogs.duel.tournament.pairing import LOST_CARD_SECONDS


async def test_the_time_is_given_back_and_no_game_is_lost(w, hall):
    await hall.start([w.alice, w.bob], "5")
    await hall.open(w.alice)
    await hall.wait(TURN_SECONDS - 6)
    await w.restart(down_hours=2)
    await hall.wait(LOST_CARD_SECONDS + TURN_SECONDS)
    assert (hall.stage, hall.endings()) == ("running", [None])
    assert "Alice and Bob: press Play" in hall.board()
    for member in (w.alice, w.bob):
        await hall.press(member, "Play")
    await hall.play_out(w.alice)
    assert hall.endings() == ["played"]


async def test_only_the_movers_card_starts_the_clock(w, hall):
    await hall.start([w.alice, w.bob])
    await hall.open(w.alice)
    mover, other = await hall.sides(w.alice)
    await w.restart()
    await hall.wait(3)
    assert "They cannot see the game" in await w.click(other, hall.card(other), "Refresh")
    assert (await hall.match(mover)).paused_at
    await hall.press(mover, "Play")
    await hall.wait(TURN_SECONDS + 3)
    assert hall.endings()[0] == "timed out"


async def test_a_lost_card_costs_no_result_and_holds_up_nobody(w, hall):
    await hall.start(hall.three)
    await hall.open(w.alice)
    mover, other = await hall.sides(w.alice)
    await w.restart()
    for member in (other, w.carol):
        await hall.press(member, "Play")
    await hall.wait(LOST_CARD_SECONDS + 12)
    assert set(await hall.sides(other)) == {other, w.carol}
    assert (w.count("results"), await hall.match(mover)) == (0, None)


async def test_it_ends_though_nobody_comes_back(w, hall):
    await hall.start([w.alice, w.bob])
    await w.restart()
    await hall.ring_bell()
    await hall.wait(LOST_CARD_SECONDS + 12)
    assert hall.stage == "over"
