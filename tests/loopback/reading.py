"""What a member can make out in a message."""

import re

from tests.loopback.payloads import BOT_ID, EPHEMERAL, LOADING, Json


class Readable:
    """Anything with a `message`, as Discord's JSON."""

    __slots__ = ()
    message: Json

    @property
    def id(self) -> int:
        return int(self.message["id"])

    @property
    def channel_id(self) -> int:
        return int(self.message["channel_id"])

    @property
    def by_bot(self) -> bool:
        return int(self.message["author"]["id"]) == BOT_ID

    @property
    def private(self) -> bool:
        return bool(self.message["flags"] & EPHEMERAL)

    @property
    def loading(self) -> bool:
        return bool(self.message["flags"] & LOADING)

    @property
    def title(self) -> str:
        return "".join(embed.get("title", "") for embed in self.message["embeds"])

    @property
    def text(self) -> str:
        message = self.message
        cards = (embed.get("description", "") for embed in message["embeds"])
        return "\n".join([message["content"], *cards])

    @property
    def refused(self) -> bool:
        return self.message["content"].startswith("⚠️")

    @property
    def controls(self) -> list[Json]:
        """The buttons and menus that can be used."""
        every = (control for row in self.message["components"] for control in row["components"])
        return [each for each in every if "custom_id" in each and not each.get("disabled")]

    def gives_clue_for(self, word: str) -> bool:
        return bool(re.search(rf"\d/6 · {word}\b", self.title))

    def control(self, action: str) -> Json:
        """The first control with this action in its id, or with this label."""
        for control in self.controls:
            if f":{action}:" in control["custom_id"] or action == control.get("label"):
                return control
        raise LookupError(f"No {action!r} among {self.controls}")
