"""The tiles, as emojis that the loopback's application has or lacks."""

import re
from asyncio import sleep

from bot.delivery.emojis import CHECK_SECONDS
from bot.games.secret.rules import matches
from bot.ui.tile_images import painters
from tests.process.play import a_miss, seated
from tests.support.faults.steps import HOUR, MINUTE
from tests.support.faults.story import story
from tests.support.loopback import rest


def tiles_in(seen):
    return re.findall(r"<:(\w+):\d+>", seen.text)


async def restart_without_tiles(site):
    await site.kill()
    site.loopback.application.emojis.clear()
    await site.start()


async def guess(site, member):
    word = a_miss(site, member)
    return word, await member.slash("guess", word=word)


@story
async def test_a_live_round_tells_no_letter_and_its_result_tells_every_one(site):
    alice = await seated(site)
    secret = site.stored.game_of(alice).setup["secret"]
    word, card = await guess(site, alice)
    count = f"n_{matches(word, secret)}"
    assert tiles_in(card) == [*(f"l_{letter}" for letter in word), count]
    assert card.gives_clue_for(word)
    marked = [
        f"{'m' if own == other else 'l'}_{own}" for own, other in zip(word, secret, strict=True)
    ]
    assert tiles_in(await alice.slash("resign")) == [*marked, count]


@story
async def test_a_missed_daily_marks_no_letter_while_others_may_play(site):
    alice = site.loopback.member()
    await alice.use(await alice.say("!daily"), "Play")
    await guess(site, alice)
    result = await alice.use(await alice.slash("resign"), "confirm-resign")
    for seen in (result, await alice.slash("review")):
        assert {name[0] for name in tiles_in(seen)} == {"l", "n"}


@story
async def test_play_begins_before_the_uploads_which_outlast_rate_limits_and_are_made_once(site):
    site.loopback.rest.fail("upload_emoji", rest.RATE_LIMITED_FOR_LONG, rest.RATE_LIMITED)
    await restart_without_tiles(site)
    alice = await seated(site)
    _, card = await guess(site, alice)
    assert (tiles_in(card), len(card.blocks)) == ([], 2)
    await sleep(15 * MINUTE)
    assert site.loopback.application.emojis.keys() == painters().keys()
    assert len(tiles_in((await guess(site, alice))[1])) == 14
    await site.kill()
    await site.start()
    await sleep(CHECK_SECONDS)
    assert site.loopback.rest.calls["upload_emoji"] == len(painters()) + 2


@story
async def test_a_full_application_is_asked_seldom_and_a_card_that_lacks_a_tile_is_plain(site):
    site.loopback.application.most_emojis = 12
    await restart_without_tiles(site)
    await sleep(HOUR)
    assert site.loopback.rest.calls["upload_emoji"] == 13
    assert tiles_in((await guess(site, await seated(site)))[1]) == []


@story
async def test_a_tile_that_the_host_deletes_is_made_again(site):
    emojis = site.loopback.application.emojis
    await sleep(5)
    for count in range(7):
        del emojis[f"n_{count}"]
    await sleep(CHECK_SECONDS + MINUTE)
    _, card = await guess(site, await seated(site))
    assert f":{emojis[tiles_in(card)[-1]]}>" in card.text


@story
async def test_a_server_can_choose_plain_text(site):
    await site.loopback.member(manager=True).say("!config tiles off")
    _, card = await guess(site, await seated(site))
    assert (tiles_in(card), len(card.blocks)) == ([], 2)
