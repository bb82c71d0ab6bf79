"""When to try a failed card or timer again. The two share this one policy."""

import discord

from bot.db.database import StorageFailure
from bot.delivery.failures import is_temporary
from bot.refusal import Refusal

SOONEST, LATEST = 5, 60
"""The seconds between tries while a fault may pass by itself."""
REFUSED = 90
"""The least seconds before another try at something that Discord has refused."""
_BLOCKED = 600


class Blocked(Exception):
    """Discord would refuse, so it is not asked. A change in the server brings the next try."""


class Retries:
    """Chooses the time of each next try."""

    def __init__(self) -> None:
        self._last_booked = 0.0

    def after(self, error: BaseException, now: float, failing_for: float = LATEST) -> float:
        """Return when to try again after an error. The wait grows as it keeps failing."""
        if isinstance(error, discord.RateLimited):
            return now + error.retry_after
        if isinstance(error, Blocked):
            return now + _BLOCKED
        if is_temporary(error) or isinstance(error, StorageFailure | Refusal):
            return now + min(max(failing_for, SOONEST), LATEST)
        # One a second, however many servers refuse: 6% of the refusals that Discord tolerates.
        self._last_booked = max(self._last_booked + 1, now + REFUSED)
        return self._last_booked
