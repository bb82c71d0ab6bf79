"""What can go wrong between the bot and Discord. Each trouble returns once it is over."""

import asyncio
import math
import time
from asyncio import sleep
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from random import Random

from tests.support.faults.members import Members
from tests.support.loopback import rest
from tests.support.loopback.hosted import Hosted
from tests.support.loopback.rest import Request
from tests.support.loopback.wire import Fault

LONGEST_OUTAGE = 3 * 3600
# For how long members go on trying, before they wait for word that Discord is back.
_TRYING_SECONDS = 45

Trouble = Callable[[Request, bool], Awaitable[Fault | None]]


class Troubles:
    def __init__(self, site: Hosted, players: Members, rng: Random) -> None:
        self._site, self._loopback, self._players, self._rng = site, site.loopback, players, rng
        self._active: list[Trouble] = []
        self._connection = asyncio.Lock()
        """Held by a trouble that takes the bot off the gateway."""
        self._outage = asyncio.Lock()
        self.untraceable: set[int] = set()
        """Deleted messages that the database has no record of. The bot must post them again."""
        self.forgotten: set[int] = set()
        """Messages of cards that were begun after the backup that was restored."""
        self.forgotten_pings: set[int] = set()
        """Messages that pinged after that backup."""
        site.loopback.rest.trouble = self._meet
        self.kinds = (
            *(self.outage, self.hung_requests, self.lost_responses, self.rate_limits),
            *(self.lost_permission, self.deleted_cards, self.dismissed_cards, self.expired_tokens),
            *(self.gateway_gap, self.kill, self.restore, self.clock_jump, self.stuck_solver),
            self.removal_from_thread,
        )

    async def outage(self) -> None:
        fault = self._rng.choice([rest.UNAVAILABLE, rest.SERVER_ERROR])
        seconds = self._seconds(10, LONGEST_OUTAGE * 1.5)

        async def refuse(_: Request, after: bool) -> Fault | None:
            return None if after else fault

        async with self._outage, self._during(refuse):
            await sleep(min(seconds, _TRYING_SECONDS))
            self._players.may_play.clear()
            await sleep(max(min(seconds, LONGEST_OUTAGE) - _TRYING_SECONDS, 0))
            self._players.may_play.set()

    async def hung_requests(self) -> None:
        async def hang(*_: object) -> None:
            if self._rng.random() < 0.1:
                await sleep(300)

        await self._for_a_while(hang)

    async def lost_responses(self) -> None:
        async def lose(_: Request, after: bool) -> Fault | None:
            faults = [rest.DROPPED, rest.SERVER_ERROR, rest.UNAVAILABLE]
            return self._rng.choice(faults) if after and self._rng.random() < 0.25 else None

        await self._for_a_while(lose)

    async def rate_limits(self) -> None:
        async def limit(request: Request, after: bool) -> Fault | None:
            if after or request.route == "callback" or self._rng.random() > 0.15:
                return None
            wait = self._rng.choice([0.5, 5, 45])
            overall = wait < 30 and self._rng.random() < 0.3
            return Fault(429, {"message": "Rate limited.", "retry_after": wait, "global": overall})

        await self._for_a_while(limit)

    async def lost_permission(self) -> None:
        channel_id = self._rng.choice(
            self._rng.choice(list(self._loopback.servers.values())).channels
        )
        permission = self._rng.choice(["view_channel", "send_messages"])
        await self._loopback.deny(channel_id, **{permission: True})
        await sleep(self._seconds(10, 180))
        await self._loopback.deny(channel_id)

    async def deleted_cards(self) -> None:
        for card in self._some_cards(private=False):
            self._players.lost_cards.add(card.id)
            if not self._site.stored.count(f"cards WHERE message_id = {card.id}"):
                self.untraceable.add(card.id)
            await self._loopback.delete_message(card)

    async def dismissed_cards(self) -> None:
        self._players.dismissed_at = time.monotonic()
        for card in self._some_cards(private=True):
            self._loopback.screen.remove(card.channel_id, card.id)

    async def expired_tokens(self) -> None:
        self._loopback.interactions.expire_tokens()

    async def gateway_gap(self) -> None:
        gateway = self._loopback.gateway
        async with self._connection:
            session, way = gateway.sessions[-1], self._rng.choice(["silent", "away", "invalid"])
            if way == "silent":
                async with session.silent():
                    await sleep(self._seconds(5, 120))
                return
            gateway.greeting.clear()
            await session.invalidate() if way == "invalid" else session.drop()
            await sleep(self._seconds(2, 120))
            gateway.greeting.set()

    async def kill(self) -> None:
        async with self._connection:
            await self._site.kill()
            await sleep(self._seconds(1, 240))
            await self._site.start()

    async def restore(self) -> None:
        async with self._connection:
            backup, pings_known = self._site.back_up(), len(self._loopback.screen.pings)
            await sleep(self._seconds(5, 120))
            await self._site.kill()
            self._site.restore(backup)
            self.forgotten_pings |= {
                p.message_id for p in self._loopback.screen.pings[pings_known:]
            }
            await sleep(self._seconds(1, 240))
            known = {row[0] for row in self._site.stored.rows("SELECT message_id FROM cards")}
            self.untraceable |= self._players.lost_cards - known
            kept = set(self._site.stored.rows("SELECT topic, key FROM cards"))
            for message in self._loopback.screen.everything():
                if message.controls and message.card_id not in kept:
                    self.forgotten.add(message.id)
            await self._site.start()

    async def clock_jump(self) -> None:
        self._site.clock.ahead = self._rng.choice([-1, 1]) * self._seconds(20, 400 * 86_400)
        await sleep(self._seconds(10, 180))
        self._site.clock.ahead = 0

    async def stuck_solver(self) -> None:
        self._site.solvers_answer = False
        await sleep(self._seconds(10, 180))
        self._site.solvers_answer = True

    async def removal_from_thread(self) -> None:
        for server in self._loopback.servers.values():
            for thread_id in server.threads:
                await self._loopback.remove_bot_from_thread(thread_id)
                await sleep(self._seconds(10, 180))
                await self._loopback.add_bot_to_thread(thread_id)

    def _seconds(self, least: float, most: float) -> float:
        return math.exp(self._rng.uniform(math.log(least), math.log(most)))

    def _some_cards(self, *, private: bool) -> list:
        cards = self._loopback.screen.everything()
        cards = [card for card in cards if card.by_bot and card.private == private]
        return [card for card in cards if self._rng.random() < 0.5]

    async def _for_a_while(self, trouble: Trouble) -> None:
        async with self._during(trouble):
            await sleep(self._seconds(10, 90))

    @asynccontextmanager
    async def _during(self, trouble: Trouble) -> AsyncIterator[None]:
        self._active.append(trouble)
        yield
        self._active.remove(trouble)

    async def _meet(self, request: Request, after: bool) -> Fault | None:
        for trouble in list(self._active):
            if fault := await trouble(request, after):
                return fault
        return None
