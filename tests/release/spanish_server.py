"""What is played on the second server: its language, a hold, a tournament and two game nights."""

from datetime import timedelta

from tests.release.stage import a_miss

TOURNAMENT, NIGHT = "draft", "lobby"
"""Their channels."""
WITHDRAWN_WORD = "cabrón"
"""Release 0.3 dealt it, and no later list has it."""


async def set_up(stage):
    await stage.say(stage.manager, "past", "!config prefix ?")
    for setting in ("round 4 days", "language es"):
        await stage.say(stage.manager, "past", f"?config {setting}")
    await stage.say(stage.manager, "daily", "?daily")
    await _open_night(stage, "race")
    for member in stage.members[:3]:
        await stage.act(member, NIGHT, "race-join")
    while not stage.query("SELECT 1 FROM nights WHERE ended"):
        await stage.wait(5, step=5)
        for member in stage.members[:3]:
            if stage.query("SELECT 1 FROM seats WHERE user_id = ? AND live_in", member.id):
                await stage.move(NIGHT, member=member)


async def copy_the_daily(stage):
    """Bob's first guess is right each day, and four such days get him held."""
    await stage.use(stage.bob, "daily", "wordspar:daily")
    await stage.play_out("daily")
    await stage.wait(15)


async def begin_games(stage):
    alice, bob, _, dan = stage.members
    await _deal_the_withdrawn_word(stage)
    await stage.say(stage.manager, "tour", f"?member {dan.mention} unrank")
    await stage.slash(stage.manager, "tour", "member")
    await stage.slash(stage.manager, "tour", "member", member=bob)
    await _show_other_controls(stage)
    for where in ("past", TOURNAMENT):
        await stage.say(alice, where, "?tournament " + ("5" if where == "past" else "120"))
        for member in (alice, bob):
            await stage.act(member, where, "tournament-join")
        await stage.act(alice, where, "tournament-start")
        await stage.wait(3, step=3)
        for member in (alice, bob):
            await stage.act(member, where, "tournament-pause")
        while not stage.newest(where).ending:
            await pick(stage, where)
        if where == "past":
            await stage.wait(300)
            await stage.act(alice, where, "tournament-games")
    await _open_night(stage, "tournament")
    await stage.act(alice, NIGHT, "tournament-join")


async def pair_two(stage):
    for member in (stage.alice, stage.zoe):
        await stage.act(member, TOURNAMENT, "tournament-play")
    await stage.wait(3, step=3)


async def pick(stage, where=TOURNAMENT):
    member, verb, word = stage.best_move(stage.newest(where))
    await stage.act(member, where, verb, word)


async def _open_night(stage, kind):
    """Set the night for nine minutes from now, so that its lobby opens at once."""
    starts = stage.env.now() + timedelta(minutes=9)
    where = stage.channels[NIGHT].mention
    await stage.say(stage.manager, "past", f"?config night {where} {starts:%A %H:%M} {kind}")
    await stage.wait(15)


async def _deal_the_withdrawn_word(stage):
    await stage.say(stage.alice, "solo", "?secret hard")
    while WITHDRAWN_WORD not in stage.newest("solo").setup["board"]:
        await stage.say(stage.manager, "solo", f"?stop {stage.alice.mention}")
        await stage.say(stage.alice, "solo", "?secret hard")


async def _show_other_controls(stage):
    """Those of a review with a slip in it, and of two solves."""
    await stage.say(stage.zoe, "coop", "?secret")
    for _ in range(8):
        await stage.move("coop", a_miss(stage.newest("coop")))
    await stage.play_out("coop")
    await stage.act(stage.zoe, "coop", "review")
    await stage.say(stage.manager, "bot", "?solve aa bb cc dd ee ff")
    await stage.say(stage.manager, "race", "?solve bake cake lake bike like bake=2 like=0")
