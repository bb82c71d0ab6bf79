"""A member in a channel, who types commands and uses controls."""

import asyncio
import re
from dataclasses import dataclass

from discord import InteractionType

from tests.loopback import payloads
from tests.loopback.gateway import Gateway
from tests.loopback.inbox import Answer, Inbox
from tests.loopback.payloads import BOT_ID, Json
from tests.loopback.rest import Rest
from tests.loopback.waiting import PATIENCE


@dataclass(frozen=True)
class Member:
    id: int
    server_id: int
    channel_id: int
    _gateway: Gateway
    _rest: Rest
    _inbox: Inbox

    async def say(self, text: str) -> Answer:
        """Type a command and wait for its answer."""
        async with asyncio.timeout(PATIENCE):
            return await (await self.post(text))

    async def post(self, text: str) -> asyncio.Future[Answer]:
        """Type a command. Its answer may come later, or never."""
        session = self._gateway.session_of(self.server_id)
        mentioned = [int(user_id) for user_id in re.findall(r"<@(\d+)>", text)]
        readable = session.intents.message_content or BOT_ID in mentioned
        message = payloads.message(self.channel_id, self.id, {"content": text if readable else ""})
        message["guild_id"] = str(self.server_id)
        message["member"] = payloads.member()
        message["mentions"] = [payloads.user(user_id) for user_id in mentioned]
        answer = self._inbox.expect(message["id"])
        await session.dispatch("MESSAGE_CREATE", message)
        return answer

    async def slash(self, name: str, **options: str) -> Answer:
        given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        data = {"id": "1", "type": 1, "name": name, "options": given}
        return await self._interact(InteractionType.application_command, data)

    async def use(self, card: Answer, action: str, *values: str) -> Answer:
        """Press a card's button, or choose from its menu."""
        control = card.control(action)
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        data["values"] = values
        return await self._interact(InteractionType.component, data, message=card.message)

    async def _interact(self, kind: InteractionType, data: Json, **more: Json) -> Answer:
        event = payloads.interaction(kind, self.server_id, self.channel_id, self.id, data) | more
        self._rest.interaction_channels[event["token"]] = self.channel_id
        answer = self._inbox.expect(event["token"])
        await self._gateway.session_of(self.server_id).dispatch("INTERACTION_CREATE", event)
        return await asyncio.wait_for(answer, PATIENCE)
