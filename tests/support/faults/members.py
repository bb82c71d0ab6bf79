"""Members who play every mode from what is on their screen, and never let a clock run out.

They move only on a card that is true, so a card that the bot fails to bring costs its player time.
"""

import asyncio
import math
import time
from dataclasses import dataclass, field
from random import Random

from bot.db.records import ELSEWHERE
from bot.ui.controls import read_id, read_stamp
from tests.support.loopback.hosted import Hosted
from tests.support.loopback.member import Member
from tests.support.loopback.screen import Shown
from tests.support.loopback.stored import Game
from tests.support.player import choose, duel_after

_MOVES = {"guess", "play", "pick", "puzzle-move"}
_ASKS_AFTER = 10


@dataclass
class Members:
    site: Hosted
    rng: Random
    by_controls: bool = False
    lost_cards: set[int] = field(default_factory=set)
    """The public messages that have been deleted."""
    dismissed_at: float = -math.inf
    """When members last dismissed private cards. They know it, and so ask again at once."""

    async def alone(self, member: Member, command: str, **options: str) -> None:
        while True:
            await self._think()
            if not await self.play(member):
                await self._command(member, command, **options)

    async def daily(self, member: Member) -> None:
        while True:
            await self._think()
            tried = self.site.stored.count(f"seats WHERE user_id = {member.id}")
            if not await self.play(member) and not tried:
                await self._press(member, "daily")

    async def pair(self, alice: Member, bob: Member, command: str, **options: bool) -> None:
        while True:
            await self._think()
            if not (game := self.site.stored.game_of(alice)):
                await self._command(alice, command, opponent=bob, **options)
            elif game.waiting:
                await self._press(bob, "accept", game.id)
            else:
                await self.play((alice, bob)[duel_after(game.setup, game.moves).turn])

    async def racer(self, member: Member, *, maker: bool) -> None:
        while True:
            await self._think()
            if await self.play(member):
                continue
            live = self.site.stored.rows(
                """SELECT id, EXISTS (SELECT 1 FROM racers WHERE race_id = races.id AND user_id = ?)
                   FROM races WHERE channel_id = ? AND stage IN ('lobby', 'heat', 'pause')""",
                *(member.id, member.channel_id),
            )
            if not live and maker:
                await self._command(member, "race", heats="2")
            for race_id, entered in live:
                action = "race-start" if entered else "race-join"
                if (maker or not entered) and not await self._press(member, action, race_id):
                    await self._ask_for_deleted(member, "race", race_id)

    async def entrant(self, member: Member, *, maker: bool) -> None:
        while True:
            await self._think()
            stored = self.site.stored  # A kill leaves a new file.
            if game := stored.game_of(member):
                mover = (
                    f"match_id = {game.id} AND seat = {duel_after(game.setup, game.moves).turn:d}"
                )
                if stored.count(f"seats WHERE {mover} AND user_id = {member.id}"):
                    await self.play(member)
                continue
            live = stored.rows(
                """SELECT id, stage, (SELECT id FROM entrants
                                      WHERE tournament_id = tournaments.id AND user_id = ?)
                   FROM tournaments WHERE stage IN ('lobby', 'running', 'closing')""",
                member.id,
            )
            if not live and maker:
                await self._command(member, "tournament", minutes="5")
            for event_id, stage, entered in live:
                in_lobby = "tournament-start" if entered and maker else "tournament-join"
                action = in_lobby if stage == "lobby" else "tournament-play"
                if not await self._press(member, action, event_id):
                    await self._ask_for_deleted(member, "tournament", event_id)

    async def play(self, member: Member) -> bool:
        """Make a move if the card shows how. False if the member has no game."""
        stored, waited = self.site.stored, time.monotonic()
        if not (game := stored.game_of(member)):
            return False
        while not self._moves_shown(member, game):
            await asyncio.sleep(2)
            if self.site.stored.game_of(member) != game:
                return True
            just_dismissed = time.monotonic() - self.dismissed_at < _ASKS_AFTER
            if just_dismissed or time.monotonic() - waited > _ASKS_AFTER:
                by_token = f"audience = 'player' OR server_id = {ELSEWHERE}"
                if self.site.stored.count(f"matches WHERE id = {game.id} AND ({by_token})"):
                    await self._command(member, "board", typed=False)
                await self._ask_for_deleted(member, "board", game.id)
                return True
        await self.move(member, game)
        return True

    async def move(self, member: Member, game: Game) -> None:
        """Make the model player's move by a control or, at times, guess the secret by command."""
        offered = {}
        for card, control in self._moves_shown(member, game):
            words = [option["value"] for option in control.get("options", ())] or [control["label"]]
            offered |= dict.fromkeys(words, (card, control))
        choice = choose(game.setup, game.moves, self.rng, right=0)
        # After a restore, an old card can show another position with as many moves.
        words = [word for word in choice.words if word in offered] or list(offered)
        card, control = offered[words[0]]
        in_menu = [word for word in words if offered[word] == (card, control)]
        values = in_menu[: control.get("min_values", 1)] if "options" in control else []
        guessing = read_id(control["custom_id"])[0] == "guess" and not self.by_controls
        if guessing and (self.rng.random() < 0.4 or len(game.moves) > 2):
            await self._command(member, "guess", typed=not card.private, word=game.setup["secret"])
        else:
            await member.press(Only(card, control), "", *values)

    def _moves_shown(self, member: Member, game: Game) -> list[tuple[Shown, dict]]:
        return [
            (card, control)
            for card, control in self._controls(member, game.id)
            if read_id(control["custom_id"])[0] in _MOVES
            and read_stamp(control["custom_id"]).position == len(game.moves)
        ]

    def _controls(self, member: Member, about: object) -> list[tuple[Shown, dict]]:
        messages = self.site.loopback.screen.messages(member.channel_id, member.id)
        return [
            (card, control)
            for card in messages
            if b"custom_id" in card.encoded and (not about or b":%d" % about in card.encoded)
            for control in card.controls
            if not about or read_id(control["custom_id"])[1][:1] == [str(about)]
        ]

    async def _press(self, member: Member, action: str, about: int = 0) -> bool:
        for card, control in reversed(self._controls(member, about)):
            if read_id(control["custom_id"])[0] == action:
                await member.press(Only(card, control), "")
                return True
        return False

    async def _ask_for_deleted(self, member: Member, command: str, key: int) -> None:
        topic = "match" if command == "board" else command
        rows = self.site.stored.rows(
            "SELECT message_id FROM cards WHERE topic = ? AND key = ?", topic, str(key)
        )
        if any(message_id in self.lost_cards for (message_id,) in rows):
            await (
                self._open_from_list(member, key)
                if member.plays
                else self._command(member, command)
            )

    async def _open_from_list(self, member: Member, match_id: int) -> None:
        """`!board` might show another of their games."""
        await member.invoke("games")
        await asyncio.sleep(3)
        for card, control in reversed(self._controls(member, None)):
            if read_id(control["custom_id"])[0] == "games-open" and str(match_id) in card.options:
                await member.press(Only(card, control), "", str(match_id))
                return

    async def _command(self, member: Member, name: str, typed: bool = True, **options) -> None:
        if typed and self.rng.random() < 0.5:
            words = (_as_typed(option, value) for option, value in options.items())
            await member.post(" ".join([f"!{name}", *words]))
        else:
            await member.invoke(name, **options)

    async def _think(self) -> None:
        """While nothing can be sent, members soon stop trying."""
        await asyncio.sleep(self.rng.uniform(3, 8))
        await self.may_play.wait()

    def __post_init__(self) -> None:
        self.may_play = asyncio.Event()
        self.may_play.set()


def _as_typed(option: str, value: object) -> str:
    if isinstance(value, Member):
        return f"<@{value.id}>"
    return option if value is True else str(value)


@dataclass
class Only:
    """A card, of which one control is to be used."""

    card: Shown
    chosen: dict

    def __getattr__(self, name: str):
        return getattr(self.card, name)

    def control(self, _: str) -> dict:
        return self.chosen
