import asyncio

from tests.support.faults.story import story


@story
async def test_a_press_that_is_cut_off_by_a_stop_is_not_deferred_afterwards(site, monkeypatch):
    member, waiting = site.loopback.member(), asyncio.Event()
    card = await member.slash("secret")

    async def hang(*_):
        waiting.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(site.bot.matches, "live", hang)
    press = await member.press(card, "Cross off")
    await asyncio.wait_for(waiting.wait(), 5)
    await site.kill()
    await asyncio.sleep(5)
    assert not press.answered.done()
