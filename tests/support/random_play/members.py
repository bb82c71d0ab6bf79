"""Three members who play by what they see, and remember what the store does not."""

import json

from bot.db.cards import MATCH_CARD
from tests.support.on_screen import cards_in, newest_card, read
from tests.support.player import choose
from tests.support.pressing import Press, press_together


class Members:
    """The members' hands and memory."""

    def __init__(self, w, rng):
        self.w, self.rng = w, rng
        self.quitters, self.heat_ends = set(), {}
        self.spent = []
        """Moves by control, on cards that have since moved on."""

    async def rest(self, seconds=2):
        """Long enough to stay under the flood limit, and for a scoreboard to catch up."""
        await self.w.wait(seconds / 60)

    async def say(self, member, channel, text):
        print(" ", member.name, text)
        await self.rest()
        playing = self.seats_in_play(member)
        await member.send(channel, text)
        if text == "!resign":
            while "Cancel" in (question := self.last_message(channel)).buttons:
                await press_together(self.w, Press(member, question, question.buttons[0]))
                if self.last_message(channel).id == question.id:
                    break
            left = playing - self.seats_in_play(member)
            self.quitters |= {(match_id, member.name) for match_id in left}

    def seats_in_play(self, member):
        rows = self.w.query("SELECT match_id FROM seats WHERE user_id = ? AND live_in", member.id)
        return {match_id for (match_id,) in rows}

    async def press(self, member, channel, label, topic=None):
        """Use the newest control with that label, on the member's own card or one of a topic."""
        await self.rest()
        if (seen := self.card_of(member, channel, topic)) and label in seen.buttons:
            print(" ", member.name, f"[{label}]")
            return await press_together(self.w, Press(member, seen, label))
        return None

    async def confirm(self, member, channel, label):
        """Press a button and, if it asks, say yes."""
        match_id, *_ = self.match_of(member, channel)
        if not await self.press(member, channel, label):
            return
        if "Cancel" in (question := self.last_message(channel)).buttons:
            await press_together(self.w, Press(member, question, question.buttons[0]))
            if label == "Resign":
                self.quitters.add((match_id, member.name))

    async def move(self, member, channel):
        if not self.match_of(member, channel)[0]:
            return
        await self.rest(1)
        verb, word = self.choose(member, channel)
        if self.rng.random() < 0.6 and (press := self.control_for(member, channel, word)):
            await self.spend(press)
        elif verb == "guess":  # A private round takes no typed guess.
            await member.slash(channel, verb, word=word)
        elif verb:
            await member.send(channel, f"!{verb} {word}")

    async def press_twice(self, members, channel):
        """Two presses make at most one move in a game."""
        await self.rest()
        presses = [
            self.control_for(member, channel, self.choose(member, channel)[1]) for member in members
        ]
        if all(presses):
            made = await self.spend(*presses)
            assert len(made) == len(dict(made)), made

    async def spend(self, *presses):
        """Return the moves that the presses made."""
        before = self.moves()
        await press_together(self.w, *presses)
        made = self.moves() - before
        if len(made) == len(presses):
            self.spent += presses
        return made

    async def press_stale(self):
        """A control that has been used once spends nothing more."""
        await self.rest()
        for press in self.spent[-4:]:
            before = self.moves()
            if self.w.again(press.seen):
                await press_together(self.w, press)
            assert self.moves() == before

    def moves(self):
        """Every move that a member has made."""
        return set(
            self.w.query(
                "SELECT match_id, number FROM moves JOIN seats USING (match_id, seat) WHERE user_id"
            )
        )

    def match_of(self, member, channel):
        found = self.w.query(
            """SELECT id, game, setup FROM matches WHERE ending IS NULL AND channel_id = ?1
               AND (shared OR id IN (SELECT match_id FROM seats WHERE user_id = ?2 AND live_in))
               ORDER BY shared, mode != 'race', id DESC""",
            channel.id,
            member.id,
        )
        match_id, game, setup = found[0] if found else (None, None, "{}")
        return match_id, game, json.loads(setup)

    def card_of(self, member, channel, topic=None):
        match_id, _, setup = self.match_of(member, channel)
        if topic or "race" in setup:
            return newest_card(self.w, channel, topic or "racer", member)
        shown = cards_in(self.w, channel, member)[MATCH_CARD.id(match_id)]
        return read(self.w, shown[-1]) if shown else None

    def last_message(self, channel):
        return read(self.w, [*self.w.env.backend.messages[channel.id].values()][-1])

    def control_for(self, member, channel, word):
        seen = self.card_of(member, channel)
        return Press(member, seen, word) if seen and word in seen.options else None

    def choose(self, member, channel):
        """A command and a word for the member's game. One time in three, it is the right one."""
        match_id, game, setup = self.match_of(member, channel)
        rows = self.w.query("SELECT word FROM moves WHERE match_id = ? ORDER BY number", match_id)
        words = [word for (word,) in rows]
        if "race" in setup:
            ((self.heat_ends[match_id],),) = self.w.query(
                "SELECT due FROM timers WHERE kind = 'race' AND key = ?", str(setup["race"])
            )
        if not game:
            return None, None
        choice = choose(setup, words, self.rng, right=1 / 3)
        return choice.verb, choice.words[0]
