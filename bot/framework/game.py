"""The base class of a game's cog, through which the commands for any game reach it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.db.records import Audience, Match, Seat
from bot.framework.cog import Cog
from bot.framework.context import Context
from bot.refusal import Refusal
from bot.text.language import N_, _, translated
from bot.ui import Answer, Content, LiveCard, Reply, button

_NO_HINTS = N_("This game has no hints.")


class GameCog(Cog):
    """A cog with a game of its own. `!board`, `!hint`, `!resign` and `!review` work for it."""

    game: str
    """What `Match.game` holds."""
    hint_options: Sequence[str] = ()
    """The words that may follow `!hint`."""

    def show(self, match: Match) -> Content:
        """Draw a match, live or over. Every game overrides this."""
        raise NotImplementedError

    def public_fallback(self, match: Match) -> Answer | None:
        """Return what the channel is shown in place of a private match."""
        return None

    def card(self, match: Match) -> LiveCard:
        private = match.audience is Audience.PLAYER
        return LiveCard(
            self.show(match),
            final=bool(match.ending),
            position=match.position,
            digest=match.digest,
            private=private,
            public_fallback=self.public_fallback(match) if private else None,
        )

    def hint_cost(self, match: Match, seat: Seat) -> str:
        """Say what a hint costs, or raise `Refusal` if this match allows none."""
        raise Refusal(_(_NO_HINTS))

    async def hint(self, ctx: Context, match: Match, seat: Seat, kind: str) -> Content:
        """Return advice for a player. The hint is charged only once this has returned."""
        raise Refusal(_(_NO_HINTS))

    async def review(self, ctx: Context, match: Match) -> Answer:
        """Return what can be learned from a finished match."""
        return Answer(self.show(match))

    async def private_review(self, ctx: Context, match: Match) -> Answer:
        """Return a review for the member alone, with a button to share it if it is no spoiler."""
        review = await self.review(ctx, match)
        controls = list(review.content.controls)
        if ctx.in_server and await self.bot.matches.may_reveal(ctx, match):
            controls.append(button(_("Share"), "share", match.id))
        return replace(review, content=replace(review.content, controls=controls), private=True)

    def label(self, match: Match) -> str:
        """Name a match in a few plain words, for a list of a member's games."""
        return translated(self.category)

    def awaits(self, match: Match, user_id: int) -> bool:
        """Say whether a live match is waiting for a member to act."""
        return True

    def verbs(self, match: Match) -> Sequence[str]:
        """Return the commands, such as `guess`, that make a move in a match."""
        return ()

    def legal_moves(self, match: Match, verb: str) -> Sequence[str]:
        """Return the words that one of its `verbs` would take from the player to move."""
        return ()

    def suggested_moves(self, match: Match, verb: str) -> Sequence[str]:
        """Return those of the legal moves that autocomplete offers."""
        return self.legal_moves(match, verb)

    async def take_move(self, ctx: Context, match: Match, verb: str, text: str) -> Reply:
        """Make a member's move in a match. A game that has `verbs` overrides this."""
        raise NotImplementedError
