"""simcord, which is made for tests, fitted for play. Its version is pinned, for the overrides."""

import simcord
from discord.ext import commands

_STEP_SECONDS = 15
_STEPPED_SECONDS = 65 * 60


class Simulation(simcord.Env):
    """A Discord whose clock moves only by `let_pass`."""

    async def let_pass(self, seconds: float) -> None:
        """Fire each timer at its time. All but the last of a long span is downtime for the bot."""
        stepped = min(seconds, _STEPPED_SECONDS)
        self.backend.advance_clock(seconds - stepped)
        while stepped > 0:
            await self.advance_time(min(stepped, _STEP_SECONDS))
            stepped -= _STEP_SECONDS

    def _schedule_timer(self, *_: object, **__: object) -> None:
        """simcord would also run it by the real clock, and hold up each move until it had fired."""

    def _record_error(self, error: BaseException) -> None:
        """The bot answers a mistyped command, which the page would report as a failure."""
        if not isinstance(error, commands.UserInputError | commands.CheckFailure):
            super()._record_error(error)
