"""A member in a channel, who types commands and uses controls."""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass, field

from discord import AppCommandOptionType as OptionType
from discord import InteractionType

from bot.framework.double_taps import DOUBLE_TAP_SECONDS
from tests.support.loopback import payloads
from tests.support.loopback.inbox import Answer, Inbox
from tests.support.loopback.interactions import Interaction, Interactions
from tests.support.loopback.payloads import BOT_ID
from tests.support.loopback.posting import Posting
from tests.support.loopback.screen import Shown
from tests.support.loopback.servers import Role, Server
from tests.support.loopback.waiting import PATIENCE
from tests.support.loopback.wire import Upload
from tests.support.messages import Json, Readable

_PLAIN_TYPES = {str: OptionType.string, bool: OptionType.boolean, int: OptionType.integer}


@dataclass(frozen=True)
class Member:
    """`say`, `slash` and `use` wait for the answer. `post`, `invoke` and `press` do not."""

    id: int
    server_id: int
    channel_id: int
    _posting: Posting = field(repr=False, compare=False)
    _interactions: Interactions = field(repr=False, compare=False)
    _inbox: Inbox = field(repr=False, compare=False)
    plays: str | None = None
    """For one with several games: the mode of the one that `Stored.game_of` finds."""

    def sees(self) -> list[Shown]:
        """The bot's messages in the channel, as they now stand for this member."""
        messages = self._posting.screen.messages(self.channel_id, self.id)
        return [shown for shown in messages if shown.by_bot]

    async def say(self, text: str, *files: Upload) -> Answer:
        """Type a command and wait for its answer, which is the message that quotes it."""
        async with asyncio.timeout(PATIENCE):
            return await (await self.post(text, *files))

    async def post(self, text: str, *files: Upload) -> asyncio.Future[Answer]:
        """Type a command. Its answer may come later, or never."""
        session = self._posting.gateway.session_of(self.server_id)
        mentioned = payloads.users_in(text)
        readable = session.intents.message_content or BOT_ID in mentioned
        message = payloads.message(self.channel_id, self.id, {"content": text if readable else ""})
        message["mentions"] = [payloads.user(user_id) for user_id in mentioned]
        message["mention_roles"] = [str(role_id) for role_id in payloads.roles_in(text)]
        message["attachments"] = [self._posting.files.attach(file) for file in files if readable]
        self._posting.screen.show(message)
        message["guild_id"] = str(self.server_id)
        message["member"] = self._server.member(self.id)
        answer = self._inbox.expect(message["id"])
        if self._server.bot_may(self.channel_id).view_channel:
            await session.dispatch("MESSAGE_CREATE", message)
        return answer

    async def slash(self, name: str, /, **options: object) -> Answer:
        return await asyncio.wait_for((await self.invoke(name, **options)).answered, PATIENCE)

    async def invoke(self, name: str, /, **options: object) -> Interaction:
        """An option is text, a number, a truth value, a `Member`, a `Role` or an `Upload`."""
        data = self._command(name, options)
        return await self._interact(InteractionType.application_command, data)

    async def autocomplete(self, name: str, option: str, typed: str) -> list[Json]:
        data = self._command(name, {option: typed}, focused=True)
        interaction = await self._interact(InteractionType.autocomplete, data)
        await asyncio.wait_for(interaction.acknowledged, PATIENCE)
        return interaction.choices

    async def use(self, card: Readable, action: str, *values: str) -> Answer:
        return await asyncio.wait_for((await self.press(card, action, *values)).answered, PATIENCE)

    async def press(self, card: Readable, action: str, *values: str) -> Interaction:
        """Press a card's button, or choose from its menu.

        The control is the one on `card`, however old that is, as on a phone that lags. The bot
        is told of the message as it now stands.
        """
        control = card.control(action)
        if "label" in control:
            await self._read(card)
        else:
            self._interactions.last_taps[self.id] = 0, [], time.monotonic()
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        data["values"] = values
        now = self._posting.screen.find(card.channel_id, card.id)
        assert not now or now.viewer in (None, self.id), "That card is another member's secret."
        return await self._interact(InteractionType.component, data, (now or card).payload)

    async def _read(self, card: Readable) -> None:
        """Nobody means a tap on a card that their last tap has only just redrawn."""
        taps = self._interactions.last_taps
        message_id, controls, at = taps.get(self.id, (0, [], -1))
        if message_id != card.id or controls != card.controls:
            await asyncio.sleep(at + DOUBLE_TAP_SECONDS + 0.01 - time.monotonic())
        taps[self.id] = card.id, card.controls, time.monotonic()

    @property
    def _server(self) -> Server:
        return self._posting.servers[self.server_id]

    def _command(self, name: str, options: dict[str, object], **marks: bool) -> Json:
        resolved: Json = defaultdict(dict)
        given = []
        for key, value in options.items():
            kind, sent = self._resolve(value, resolved)
            given.append({"name": key, "type": kind.value, "value": sent, **marks})
        name, _, subcommand = name.partition(" ")
        if subcommand:
            given = [{"name": subcommand, "type": OptionType.subcommand.value, "options": given}]
        return {"id": "1", "type": 1, "name": name, "options": given, "resolved": resolved}

    def _resolve(self, value: object, resolved: Json) -> tuple[OptionType, object]:
        """An option's type and value. What that value stands for is added to `resolved`."""
        if isinstance(value, Member):
            resolved["users"][str(value.id)] = payloads.user(value.id)
            resolved["members"][str(value.id)] = self._server.member(value.id)
            return OptionType.user, str(value.id)
        if isinstance(value, Role):
            resolved["roles"][str(value.id)] = value.payload()
            return OptionType.role, str(value.id)
        if isinstance(value, Upload):
            file = self._posting.files.attach(value)
            resolved["attachments"][file["id"]] = file
            return OptionType.attachment, file["id"]
        return _PLAIN_TYPES[type(value)], value

    async def _interact(
        self, kind: InteractionType, data: Json, message: Json | None = None
    ) -> Interaction:
        server = self._server
        event = payloads.interaction(kind, self.server_id, self.channel_id, data)
        permissions = str(server.permissions_of(self.id).value)
        event["member"] = server.member(
            self.id, user=payloads.user(self.id), permissions=permissions
        )
        event["channel"] = server.channel(self.channel_id)
        event["app_permissions"] = str(server.app_permissions(self.channel_id).value)
        event["context"] = 2 if server.is_group_dm else 0
        server.installer = server.installer or self.id
        installed = server.joined or server.has_commands
        assert installed or message or server.installer == self.id, "They have no commands."
        owners = {"0": str(server.id)} if installed else {"1": str(server.installer)}
        event["authorizing_integration_owners"] = owners
        if server.is_group_dm:
            event["user"] = event.pop("member")["user"]
            del event["guild_id"]
        if message:
            event["message"] = message
        pressed = message and int(message["id"])
        interaction = self._interactions.begin(event["token"], self.channel_id, self.id, pressed)
        await self._posting.gateway.session_of(self.server_id).dispatch("INTERACTION_CREATE", event)
        return interaction
