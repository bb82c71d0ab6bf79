"""Members who play on from whatever the database holds, and note each move that is answered."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tests.support.kills.audit import Told
from tests.support.loopback.interactions import Interaction
from tests.support.loopback.member import Member
from tests.support.loopback.screen import Shown
from tests.support.loopback.site import Site
from tests.support.loopback.stored import Game
from tests.support.player import choose, duel_after

# The bot mutes a member after 60 commands in a minute. It forgets them when it is killed.
_TURNS_EACH_RUN = 25
_LONGEST_THOUGHT = 0.1


@dataclass
class Members:
    site: Site
    rng: Random
    told: list[Told]

    async def rounds(self, member: Member) -> None:
        for _ in range(_TURNS_EACH_RUN):
            await self._think()
            if game := self.site.stored.game_of(member):
                await self._move(member, game)
            elif self.rng.random() < 0.5:
                await member.say("!secret easy")
            else:
                await member.slash("secret", level="easy")

    async def duels(self, pair: Sequence[Member], mode: str) -> None:
        alice, bob = pair
        for _ in range(_TURNS_EACH_RUN):
            await self._think()
            if not (game := self.site.stored.game_of(alice)):
                await alice.say(f"!{mode} <@{bob.id}>")
            elif game.waiting:
                await bob.say("!accept")
            else:
                await self._move(pair[duel_after(game.setup, game.moves).turn], game)

    async def races(self, members: Sequence[Member], heats: int) -> None:
        stored, maker = self.site.stored, members[0]
        for _ in range(_TURNS_EACH_RUN):
            await self._think()
            racers = stored.rows(
                """SELECT race_id, stage, user_id FROM races
                   JOIN racers ON race_id = races.id
                   WHERE channel_id = ? AND stage IN ('lobby', 'heat', 'pause')""",
                maker.channel_id,
            )
            if not racers:
                await maker.say(f"!race {heats}")
                continue
            race_id, stage, user_id = self.rng.choice(racers)
            member = next(member for member in members if member.id == user_id)
            if stage == "lobby" and (lobby := self._card(maker, f":race-start:{race_id}#")):
                full = len(racers) == len(members)
                presser, action = (maker, "Start") if full else (members[len(racers)], "Join")
                await (await presser.press(lobby, action)).acknowledged
            elif stage == "heat" and (game := stored.game_of(member)):
                await self._move(member, game, typed=False)

    async def _think(self) -> None:
        await asyncio.sleep(self.rng.uniform(0, _LONGEST_THOUGHT))

    async def _move(self, member: Member, game: Game, *, typed: bool = True) -> None:
        """Make a move in any way, or press two together."""
        verb, words = choose(game.setup, game.moves, self.rng, right=0.25)
        word, position = words[0], len(game.moves)
        way = self.rng.choice(["slash", "press", "two presses", *["typed"] * typed])
        shown = self._card(member, rf':{verb}:{game.id}[:#][^"]*~{position}"')
        if way in ("typed", "slash") or not shown:
            asking = (
                member.say(f"!{verb} {word}") if way == "typed" else member.slash(verb, word=word)
            )
            answer = await asking
            assert not answer.refused, answer.text
            if "Cancel" in answer.buttons:  # The word is a move in two of their games.
                return
        else:
            pressed = words[: 1 if way == "press" else 2]
            with self.site.loopback.together():
                presses = [await _press(member, shown, verb, each) for each in pressed]
            answers = await asyncio.gather(*(press.answered for press in presses))
            if all("double tap" in answer for answer in answers):
                return  # The member had just tapped in another of their games.
            stored = self.site.stored.rows(
                "SELECT word FROM moves WHERE match_id = ? AND number >= ?", game.id, position
            )
            assert stored, [answer.text for answer in answers]
            ((word,),) = stored
            assert word in pressed
        self.told.append(Told(game.id, position, word))

    def _card(self, member: Member, control_id: str) -> Shown | None:
        """The newest message with a control whose id fits the pattern."""
        wanted = re.compile(control_id.encode())
        seen = self.site.loopback.screen.messages(member.channel_id, member.id)
        return next((shown for shown in reversed(seen) if wanted.search(shown.encoded)), None)


async def _press(member: Member, card: Shown, verb: str, word: str) -> Interaction:
    if any(control.get("label") == word for control in card.controls):
        return await member.press(card, word)
    return await member.press(card, verb, word)
