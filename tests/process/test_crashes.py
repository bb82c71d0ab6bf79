import os
import signal
from pathlib import Path

from tests.process.play import a_miss, guess_wrong, seated
from tests.support.loopback.waiting import until


async def test_a_solver_killed_while_idle_is_replaced_unnoticed(site):
    bot = await site.start()
    alice = await seated(site, level="easy")
    first = await alice.say("!hint")
    (solver,) = bot.solvers()
    os.kill(solver, signal.SIGKILL)
    await until(lambda: not Path(f"/proc/{solver}").exists())  # The bot has reaped it.
    second = await alice.say("!hint")
    assert not second.refused
    assert second.text == first.text


async def test_a_solver_killed_at_work_costs_the_player_nothing(site, loopback):
    bot = await site.start()
    alice, bob = await seated(site, level="easy"), await seated(site, level="easy")
    await alice.say("!hint")
    (solver,) = bot.solvers()
    os.kill(solver, signal.SIGSTOP)
    answer = await bob.post("!hint")
    typed = loopback.rest.calls["typing"]
    await until(lambda: loopback.rest.calls["typing"] > typed)  # After a second of work.
    await guess_wrong(site, alice)  # A stuck solver holds up no move.
    os.kill(solver, signal.SIGKILL)
    await until(answer.done)
    assert answer.result().refused
    assert site.stored.count("hints") == 1
    assert not (await bob.say("!hint")).refused
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log


async def test_killed_between_guesses_and_down_for_an_hour(site, loopback):
    bot = await site.start()
    alice, bob, carol = await seated(site), loopback.member(), loopback.member()
    await guess_wrong(site, alice)
    old_card = await alice.say("!board")
    await bob.say("!duel")
    await carol.say("!accept")
    await until(
        lambda: site.stored.count("sweeps") and not site.stored.count("matches WHERE unseen")
    )
    before = [site.stored.game_of(member) for member in (alice, bob, carol)]
    assert all(before)
    await bot.kill()
    site.stored.alter(
        "UPDATE matches SET created_at = created_at - 3601, deadline = deadline - 3601;"
        "UPDATE sweeps SET swept_at = swept_at - 3601"
    )
    overdue = "matches WHERE deadline <= CAST(strftime('%s') AS INTEGER)"
    assert site.stored.count(overdue) == 2

    await site.start()
    await until(lambda: site.stored.count(overdue) == 0)
    assert [site.stored.game_of(member) for member in (alice, bob, carol)] == before
    word = a_miss(site, alice)
    assert (await alice.use(old_card, "guess", word)).gives_clue_for(word)
    assert len(site.stored.game_of(alice).moves) == 2
    assert not loopback.inbox.announcements
