"""The Spanish server's tournament, game night, hold and round go on."""

from tests.release.spanish_server import NIGHT, TOURNAMENT, WITHDRAWN_WORD
from tests.release.stage import text_of


async def test_a_tournaments_game_is_played_out_from_its_old_cards_and_scores(stage, press):
    server = stage.spanish
    match = server.newest(TOURNAMENT)
    for member in (server.alice, server.zoe):
        await press(member, TOURNAMENT, "tournament-pause")
    while not server.match(match.id).ending:
        member, verb, word = server.best_move(server.match(match.id))
        await server.slash(member, TOURNAMENT, verb, word=word)
    assert server.match(match.id).ending == "played"
    assert stage.query("SELECT sum(points) FROM entrants WHERE tournament_id = 2") == [(2,)]


async def test_a_nights_lobby_is_joined_and_starts_by_itself(stage, press):
    server = stage.spanish
    await press(server.bob, NIGHT, "tournament-join")
    await stage.wait(420)
    assert stage.query("SELECT stage FROM tournaments WHERE id = 3") == [("running",)]
    await server.say(server.manager, "past", "?top night all")
    assert "Alice" in text_of(server.messages("past")[-1])


async def test_a_hold_is_lifted_from_its_old_card(stage, press):
    server = stage.spanish
    await press(server.manager, "tour", "member-set", "Quitar veto")
    assert stage.query("SELECT mark FROM marks WHERE user_id = ?", server.bob.id) == [("cleared",)]


async def test_a_round_with_a_word_that_no_list_has_now_plays_on_in_spanish(stage):
    server = stage.spanish
    match = server.newest("solo")
    await server.move("solo", WITHDRAWN_WORD)
    assert server.match(match.id).words == [WITHDRAWN_WORD]
    assert "intento" in text_of(server.messages("solo")[-1])
