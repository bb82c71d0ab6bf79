"""What is played on a release, so that its database holds something of every kind."""

from data import duel_words
from tests.release import spanish_server
from tests.release.stage import DM, PUZZLES, a_miss

SETTINGS = ("timezone Berlin", "challenge 2 days", "turn 3 days", "round 4 days", "hints on")
RHYMES = [first + second + "ke" for first in "bclm" for second in "aeiou"]


async def play(stage):
    """From Thursday 1 January 2026 to the Monday after, whose post crowns the week."""
    await configure(stage)
    await spanish_server.set_up(stage.spanish)
    await begin_round(stage, stage.zoe, "past", "easy")
    await stage.play_out("past")
    await stage.use(stage.manager, "past", "wordspar:reset:1")
    await play_a_week(stage)
    await finish_games(stage)
    await show_other_controls(stage)
    await begin_games(stage)
    await spanish_server.begin_games(stage.spanish)
    await begin_races(stage)
    await leave_work_undone(stage)


async def begin_round(stage, member, where, options):
    """A round with one hint taken and one guess made."""
    await stage.say(member, where, f"{stage.prefix(where)}secret {options}")
    await stage.say(member, where, f"{stage.prefix(where)}hint")
    await stage.move(where, a_miss(stage.newest(where)))


async def begin_coop(stage, where):
    await begin_round(stage, stage.alice, where, "coop easy")
    await stage.say(stage.bob, where, f"?guess {a_miss(stage.newest(where))}")


async def begin_duel(stage, where, mode):
    await stage.say(stage.alice, where, f"?{mode} {stage.bob.mention}")
    await stage.say(stage.bob, where, "?accept")


async def begin_daily(stage, member):
    await stage.use(member, "daily", "wordspar:daily")
    await stage.move("daily", a_miss(stage.newest("daily")))


async def race_guess(stage, member, where, *, right):
    match = stage.newest(where, member)
    await stage.tap(member, where, match.setup["secret"] if right else a_miss(match))


async def configure(stage):
    await stage.say(stage.manager, "past", "!config prefix ?")
    channels = " ".join(f"<#{c.id}>" for name, c in stage.channels.items() if name != DM)
    for setting in (*SETTINGS, f"channels {channels}"):
        await stage.say(stage.manager, "past", f"?config {setting}")


async def play_a_week(stage):
    await stage.say(stage.manager, "tour", "?daily")  # Unscheduled, it has a button more.
    for setting in (
        f"daily {stage.channels['daily'].mention} 2:00",
        f"dailyrole {stage.pinged.mention}",
        f"champion {stage.prize.mention}",
    ):
        await stage.say(stage.manager, "past", f"?config {setting}")
    stage.env.inject_error("PUT", "/guilds/*/roles/*", times=None)
    for _ in range(4):
        await begin_daily(stage, stage.alice)
        await stage.play_out("daily")
        await spanish_server.copy_the_daily(stage.spanish)
        await stage.wait(24 * 3600, step=24 * 3600)


async def finish_games(stage):
    alice, bob, zoe, dan = stage.members
    for member, where, level in ((alice, "past", "hard"), (bob, "past", ""), (alice, DM, "easy")):
        await begin_round(stage, member, where, level)
        await stage.play_out(where)
    await begin_coop(stage, "past")
    await stage.play_out("past")
    for member in (alice, dan):
        await begin_daily(stage, member)
        await stage.play_out("daily")
    for mode in ("duel", "draft"):
        await begin_duel(stage, "past", mode)
        await stage.play_out("past")
        await stage.say(zoe, "past", f"?{mode} bot easy")
        await stage.play_out("past")
    await stage.say(alice, "past", "?puzzle duel")
    await stage.play_out("past")
    await start_race(stage, "past", "1")
    for member in (alice, bob, zoe):
        await race_guess(stage, member, "past", right=True)
    await stage.wait(15, step=1)
    for member, text in (
        *((zoe, "?secret assist"), (zoe, "?resign")),
        *((zoe, "?secret"), (stage.manager, f"?stop {zoe.mention}")),
        *((zoe, f"?duel {bob.mention}"), (bob, "?decline")),
        *((zoe, "?draft"), (zoe, "?decline")),
        *((dan, f"?duel {zoe.mention}"), (zoe, "?accept")),
        (zoe, "?notify off"),
    ):
        await stage.say(member, "past", text)
    await stage.use(dan, "past", f"wordspar:forgetme:{dan.id}")
    await stage.say(stage.manager, "past", "?config round 1 min")
    await begin_round(stage, zoe, "past", "easy")
    await stage.wait(90)
    await stage.say(stage.manager, "past", "?config round 4 days")


async def show_other_controls(stage):
    """Have the bot show the controls that no game here leads to."""
    manager = stage.manager
    for text in ("?help", "?top", "?mydata", "?forgetme", "?config reset", "?secret easy"):
        await stage.say(manager, "tour", text)
    for label in ("Hint", "Cross off", "Resign", "Yes, resign"):
        await stage.tap(manager, "tour", label)
    await stage.say(manager, "tour", "?solve bake cake lake bike like bake=3")
    await stage.tap(stage.alice, "past", "Review")
    await stage.say(manager, "tour", "?config")
    await stage.say(manager, "tour", "?stats")


async def begin_games(stage):
    alice, bob, zoe, _ = stage.members
    await begin_round(stage, alice, "solo", "normal")
    await begin_round(stage, alice, DM, "easy")
    await begin_coop(stage, "coop")
    await stage.say(bob, "private", "?secret private easy")
    await stage.tap(bob, "private", "Play")
    await stage.move("private", a_miss(stage.newest("private")))
    await begin_duel(stage, "duel", "duel")
    await stage.say(stage.best_move(stage.newest("duel"))[0], "duel", "?hint")
    await begin_duel(stage, "draft", "draft")
    await stage.say(zoe, "bot", "?duel bot medium")
    await stage.say(zoe, "challenge", f"?duel {bob.mention}")
    for kind in PUZZLES:
        await begin_puzzle(stage, kind)
    for where in ("unsent-card", "unsent-hint"):
        await stage.say(alice, where, "?secret easy")
    await stage.move("unsent-hint", a_miss(stage.newest("unsent-hint")))
    await begin_daily(stage, bob)
    await begin_daily(stage, zoe)
    words = "\n".join([word for word in duel_words() if len(word) == 5][::20])
    table = "Rhyme,Backwards\n" + "\n".join(f"{word},{word[::-1]}" for word in RHYMES)
    for text in (words, table):  # The table waits for its column to be chosen.
        file = ("words.csv", text.encode())
        await stage.say(stage.manager, "tour", "?wordlist upload", attachments=[file])
    await begin_round(stage, bob, "own-words", "easy")


async def begin_puzzle(stage, kind):
    game = "duel" if kind == "find_the_pick" else "secret"
    await stage.say(stage.bob, kind, f"?puzzle {game}")
    while stage.newest(kind).setup["kind"] != kind:
        await stage.say(stage.manager, kind, f"?stop {stage.bob.mention}")
        await stage.say(stage.bob, kind, f"?puzzle {game}")
    if kind != "name_the_secret":  # That one is over in one move.
        await stage.move(kind)


async def open_lobby(stage, where, options):
    await stage.say(stage.alice, where, f"?race {options}")
    for member in stage.members[:3]:
        await stage.tap(member, where, "Join")


async def start_race(stage, where, options):
    await open_lobby(stage, where, options)
    await stage.tap(stage.alice, where, "Start")
    await stage.wait(5, step=1)


async def begin_races(stage):
    """In the second heat of three, Alice has finished, Bob has missed and Zoë has yet to guess."""
    await start_race(stage, "race", "3 normal")
    for member in stage.members[:3]:
        await race_guess(stage, member, "race", right=True)
    await stage.wait(15, step=1)
    await race_guess(stage, stage.alice, "race", right=True)
    await race_guess(stage, stage.bob, "race", right=False)
    for where in ("undealt", "lobby"):
        await open_lobby(stage, where, "1")


async def leave_work_undone(stage):
    """A card to post, an old one to remove, a daily to grade, a turn to tell of, a heat to deal."""
    await spanish_server.pair_two(stage.spanish)
    stage.env.inject_error("POST", f"/channels/{stage.channels['unsent-card'].id}/*", times=None)
    await stage.move("unsent-card", a_miss(stage.newest("unsent-card")))
    stage.env.inject_error("DELETE", "/channels/*/messages/*", times=None)
    await stage.move("solo", a_miss(stage.newest("solo")))
    await spanish_server.pick(stage.spanish)
    stage.env.bot.workers.background.close()
    await stage.slash(stage.bob, "daily", "guess", word=stage.newest("daily").setup["secret"])
    await stage.move("draft")
    await stage.env.bot.remove_cog("Scheduler")
    await stage.tap(stage.alice, "undealt", "Start")
