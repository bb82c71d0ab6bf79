"""simcord, which is made for tests, fitted for play. Its version is pinned, for the overrides."""

from datetime import timedelta
from typing import cast

import simcord
from discord.ext import commands, tasks

_STEP_SECONDS = 15
_STEPPED_SECONDS = 65 * 60


class Simulation(simcord.Env):
    """A Discord whose clock moves only by `let_pass`."""

    async def let_pass(self, seconds: float) -> None:
        """Fire each timer at its time. All but the last of a long span is downtime for the bot."""
        stepped = min(seconds, _STEPPED_SECONDS)
        if seconds > stepped:
            self._jump(seconds - stepped)
        while stepped > 0:
            await self.advance_time(min(stepped, _STEP_SECONDS))
            stepped -= _STEP_SECONDS

    def _jump(self, seconds: float) -> None:
        self.backend.advance_clock(seconds)
        # discord.py's loops would make up every round that they had missed, thousands for each day.
        for cog in cast(commands.Bot, self.bot).cogs.values():
            for loop in vars(cog).values():
                if isinstance(loop, tasks.Loop) and loop._next_iteration:
                    loop._next_iteration += timedelta(seconds=seconds)

    def _schedule_timer(self, *_: object, **__: object) -> None:
        """simcord would also run it by the real clock, and hold up each move until it had fired."""

    def _record_error(self, error: BaseException) -> None:
        """The bot answers a mistyped command, which the page would report as a failure."""
        if not isinstance(error, commands.UserInputError | commands.CheckFailure):
            super()._record_error(error)
