"""What a game's cog offers, so that the shared commands need know no game."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from bot.client import Wordspar
from bot.hosts.actor import Actor
from bot.store.records import Match, Seat
from bot.store.results import Entry
from cogs.chat.call import Call
from cogs.chat.controls import Control
from cogs.chat.pictures import Panel
from cogs.chat.reply import Reply


class Ladder(NamedTuple):
    """The leaderboard of one mode."""

    mode: str
    title: str
    unit: str
    rated: bool = False


class Section(NamedTuple):
    """One mode's part of `!stats`."""

    ladder: Ladder
    text: str
    panel: Panel | None = None


class Lesson(NamedTuple):
    """A game's part of `!help`."""

    title: str
    rules: str
    scoring: str


@runtime_checkable
class GameCog(Protocol):
    game: str
    ladders: Sequence[Ladder]
    lesson: Lesson
    hint_options: Sequence[str]

    def starters(self) -> list[Control]:
        """Buttons that start this game for whoever presses them."""

    def show(self, match: Match) -> Reply:
        """A match in full, live or over."""

    def hint_cost(self, match: Match, seat: Seat) -> str:
        """Say what a hint costs, or raise Refusal if this match allows none."""

    async def hint(self, actor: Actor, match: Match, seat: Seat, text: str) -> str:
        """Advise a player. The hint is charged only once this has returned."""

    async def review(self, call: Call, match: Match) -> Reply: ...

    def record(self, actor: Actor, entries: Sequence[Entry]) -> list[Section]: ...


def games(bot: Wordspar) -> dict[str, GameCog]:
    return {cog.game: cog for cog in bot.cogs.values() if isinstance(cog, GameCog)}


def game_of(bot: Wordspar, match: Match) -> GameCog:
    return games(bot)[match.game]
