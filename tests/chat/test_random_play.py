"""Random commands, clock jumps and restarts. The leaderboards must equal a replay of the moves.

The replay below shares no code with the bot's scoring, and never reads a result.
"""

import asyncio
import json
import logging
import re
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from openskill.models import PlackettLuce

from bot.games.duel.draft import Draft
from bot.games.duel.rules import Duel, Side
from tests.world import open_world

MEMBERS = st.sampled_from(["alice", "bob", "carol"])
CHANNELS = st.sampled_from(["channel", "channel", "other_channel"])
STARTS = ["!secret easy", "!secret", "!secret coop easy", "!duel bot", "!draft bot easy", "!duel"]
OTHERS = ["!hint", "!hint left", "!resign", "!accept", "!decline", "!board", "!guess nonsense"]


def duel_state(setup, words):
    if "pool" in setup:
        game = Draft(tuple(setup["pool"]), Side(setup["first"]))
    else:
        game = Duel.opened(*setup["hands"])
    for word in words:
        game = game.move(word)
    return game


class Replay:
    def __init__(self, w, quitters, endings):
        self.w, self.quitters = w, quitters
        self.points = defaultdict(Counter)
        self.model, self.ratings = PlackettLuce(), {}
        for match_id in endings:
            ((game, mode, shared, ending, setup),) = w.query(
                "SELECT game, mode, shared, ending, setup FROM matches WHERE id = ?", match_id
            )
            self.id, self.mode, self.ending = match_id, mode, ending
            self.seats = self.rows("SELECT name, ranked FROM seats", "ORDER BY seat")
            self.moves = self.rows("SELECT seat, word FROM moves", "ORDER BY number")
            self.hints = self.rows("SELECT position, seat FROM hints")
            if game == "secret":
                self.round(json.loads(setup), shared)
            elif ending and self.seats[0][1]:
                self.duel(json.loads(setup))

    def rows(self, select, order=""):
        return self.w.query(f"{select} WHERE match_id = ? {order}", self.id)

    def round(self, setup, shared):
        played = {seat for seat, _ in self.moves} if shared else {0}
        stayed = {seat for seat in played if (self.id, self.seats[seat][0]) not in self.quitters}
        pot = 0
        if self.moves and self.moves[-1][1] == setup["secret"]:
            times = {"easy": 1, "normal": 2}[setup["level"]]
            pot = (11 - len(self.moves)) * times // 2 ** len({at for at, _ in self.hints})
        for seat in played if self.ending else played - stayed:
            name, ranked = self.seats[seat]
            if ranked:
                earns = pot and seat in stayed
                self.points[self.mode][name] += max(pot // len(stayed), 1) if earns else 0

    def duel(self, setup):
        names = [name for name, _ in self.seats]
        loser = duel_state(setup, [word for _, word in self.moves]).turn
        if self.ending == "resigned":
            (loser,) = [seat for seat in (0, 1) if (self.id, names[seat]) in self.quitters]
        hinted = {seat for _, seat in self.hints}
        up, down = names[1 - loser], names[loser]
        if self.mode == "duel":
            self.points["duel"].update({up: int(1 - loser not in hinted), down: 0})
            return
        teams = [[self.ratings.setdefault(name, self.model.rating())] for name in (up, down)]
        copies = [[self.model.rating(rating.mu, rating.sigma)] for (rating,) in teams]
        (risen,), (fallen,) = self.model.rate(copies)
        if 1 - loser not in hinted:
            self.ratings[up] = risen
        if 1 - loser not in hinted or loser in hinted:
            self.ratings[down] = fallen
        for name in (up, down):
            self.points["draft"][name] = 1000 + round(20 * (self.ratings[name].mu - 25))


class RandomPlay(RuleBasedStateMachine):
    def __init__(self, workers, scored):
        super().__init__()
        self.runner, self.stack, self.scored = asyncio.Runner(), AsyncExitStack(), scored
        self.run = self.runner.run
        path = Path(self.stack.enter_context(TemporaryDirectory()), "db")
        self.w = self.run(self.stack.enter_async_context(open_world(path, workers)))
        self.quitters, self.endings = set(), []

    def teardown(self):
        self.run(self.stack.aclose())
        self.runner.close()

    def say(self, member, channel, text):
        self.run(self.w.wait(0.1))  # Stays under the flood limit.
        return self.run(self.w.say(getattr(self.w, member), text, getattr(self.w, channel)))

    def match_of(self, member, channel):
        found = self.w.query(
            """SELECT id, game, setup FROM matches WHERE ending IS NULL AND channel_id = ?1
               AND (shared OR id IN (SELECT match_id FROM seats WHERE user_id = ?2 AND live_in))
               ORDER BY shared""",
            getattr(self.w, channel).id,
            getattr(self.w, member).id,
        )
        return found[0] if found else (None, None, "{}")

    @rule(member=MEMBERS, channel=CHANNELS, text=st.sampled_from(STARTS + OTHERS))
    def command(self, member, channel, text):
        match_id, _, _ = self.match_of(member, channel)
        if not self.say(member, channel, text).refused and text == "!resign":
            self.quitters.add((match_id, member.title()))

    @rule(one=MEMBERS, other=MEMBERS, channel=CHANNELS, mode=st.sampled_from(["duel", "draft"]))
    def challenge(self, one, other, channel, mode):
        self.say(one, channel, f"!{mode} {getattr(self.w, other).mention}")
        self.say(other, channel, "!accept")

    @rule(member=MEMBERS)
    def daily(self, member):
        self.run(
            self.w.click(getattr(self.w, member), self.say(member, "channel", "!daily"), "Play")
        )

    @rule(channel=CHANNELS, choices=st.lists(st.integers(0, 50), min_size=1, max_size=6))
    def everyone_moves(self, channel, choices):
        for choice in choices:
            for member in ("alice", "bob", "carol"):
                self.move(member, channel, choice)

    def move(self, member, channel, choice):
        match_id, game, setup = self.match_of(member, channel)
        setup = json.loads(setup)
        if game == "secret":
            word = setup["board"][choice % 16] if choice % 3 else setup["secret"]
            self.run(self.w.wait(0.1))
            self.run(getattr(self.w, member).slash(getattr(self.w, channel), "guess", word=word))
        elif game == "duel":
            moves = self.w.query(
                "SELECT word FROM moves WHERE match_id = ? ORDER BY number", match_id
            )
            state = duel_state(setup, [word for (word,) in moves])
            verb = "pick" if isinstance(state, Draft) else "play"
            self.say(member, channel, f"!{verb} {state.options[choice % len(state.options)]}")

    @rule(minutes=st.sampled_from([3, 11]))
    def wait(self, minutes):
        self.run(self.w.wait(minutes))

    @rule(hours=st.sampled_from([0, 1, 25]))
    def restart(self, hours):
        self.run(self.w.restart(down_hours=hours))

    @invariant()
    def leaderboards_equal_a_replay(self):
        in_order = self.w.query("SELECT id FROM matches ORDER BY ended_at, id")
        replay = Replay(self.w, self.quitters, [match_id for (match_id,) in in_order])
        if replay.points == getattr(self, "checked", None) and self.w.count("results") == self.paid:
            return
        self.checked, self.paid = dict(replay.points), self.w.count("results")
        for mode in ("secret", "daily", "duel", "draft"):
            top = self.run(self.w.slash(self.w.join("Onlooker"), "top", game=mode))
            shown = re.findall(r"`#\d+` \*\*(\w+)\*\* · (?:rating )?(\d+)", top.text)
            assert {name: int(score) for name, score in shown} == dict(self.checked.get(mode, {}))
            self.scored.update([mode] * bool(shown))


def test_leaderboards_equal_a_replay_of_the_stored_moves(workers, caplog):
    scored = set()
    # Deals come from system randomness, so a failure cannot be shrunk. Its steps are printed.
    quick = settings(
        max_examples=8,
        stateful_step_count=30,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: RandomPlay(workers, scored), settings=quick)
    assert len(scored) >= 3
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
