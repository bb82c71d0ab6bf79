"""Who is asking, where and when."""

from dataclasses import dataclass
from datetime import date

from bot.db.records import DIRECT, ELSEWHERE, NO_SERVER, Seat
from bot.refusal import Misdirected, Refusal
from bot.servers.config import Config
from bot.solve.workers import Asker, Urgency
from bot.text.language import N_, _, listed


@dataclass(kw_only=True)
class BaseContext:
    """The part of a request's context that services use. It holds nothing of discord.py's."""

    user_id: int
    name: str
    server_id: int
    channel_id: int
    parent_id: int | None
    """For a thread, its channel."""
    manager: bool
    """They have the Manage Server permission."""
    typed_in_public: bool
    """It is a typed command in a server, so others can read both it and its answer."""
    config: Config
    now: int
    moderator: bool = False
    """They have the server's role for moderators."""
    request_id: int = 0
    """Discord's id for the request. Later messages have greater ids."""
    seen_position: int | None = None
    """For a control, the position that its card showed."""
    seen_digest: str = ""
    """And the match's digest then, unless the control is of an early release."""
    always_private: bool = False
    """The server makes every answer to a member's own install private."""
    channel_usable: bool = True
    """The bot can post and edit in the channel without an interaction's token."""

    @property
    def place_id(self) -> int:
        """The server id of games that begin here. An unusable channel counts as a group DM."""
        return self.server_id if self.channel_usable else ELSEWHERE

    @property
    def can_rank(self) -> bool:
        """Whether a game that begins here can count on a leaderboard."""
        return self.place_id not in NO_SERVER

    @property
    def today(self) -> date:
        return self.config.day(self.now)

    @property
    def in_server(self) -> bool:
        return self.server_id not in NO_SERVER

    @property
    def in_game_channel(self) -> bool:
        allowed = self.config.channels
        return not allowed or self.channel_id in allowed or self.parent_id in allowed

    def seat(self, number: int) -> Seat:
        """Return a seat in a match for the member."""
        return Seat(number, self.user_id, self.name)

    def asking(self, urgency: Urgency) -> Asker:
        """Return the member's identity in a solver's queue."""
        return Asker(self.user_id, self.server_id if self.in_server else DIRECT, urgency)

    def require_server(self, instead: str = "") -> None:
        """Refuse outside a server. `instead` is a sentence that says what works there."""
        if not self.in_server:
            reason = _("That works only in a server that has added me.")
            raise Refusal(f"{reason} {instead}".strip())

    def require_company(self, instead: str) -> None:
        """Refuse a game with others where nobody else would see it."""
        if self.server_id == DIRECT:
            reason = _("That needs other players, so it works only in a server or a group chat.")
        elif self.always_private:
            reason = _("This server shows my answers only to you, so nobody else could join.")
        else:
            return
        raise Refusal(f"{reason} {instead}")

    def require_manager(self) -> None:
        self.require_server()
        if not self.manager:
            raise Misdirected(
                _("That needs the Manage Server permission. Ask a manager of this server.")
            )

    def require_moderator(self) -> None:
        self.require_server()
        if not (self.manager or self.moderator):
            raise Misdirected(
                _("That needs the moderators' role, or the Manage Server permission.")
            )

    def require_game_channel(self) -> None:
        if not self.in_game_channel:
            channels = listed((f"<#{channel_id}>" for channel_id in self.config.channels), "unit")
            reason = N_("This server plays Wordspar in {channels}. Try again there.")
            raise Refusal(_(reason, channels=channels))
