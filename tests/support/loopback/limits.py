"""Discord's rate limits, with the headers that tell of them."""

import time
from collections import Counter
from dataclasses import dataclass

from tests.support.loopback.wire import Fault

# Requests in so many seconds. Each channel, or for roles each server, has its own count.
_BUCKETS = {
    "send": ("send", 5, 5),
    "edit": ("edit", 5, 5),
    "delete": ("delete", 5, 5),
    "typing": ("typing", 5, 5),
    "history": ("history", 5, 5),
    "give_role": ("roles", 10, 10),
    "take_role": ("roles", 10, 10),
}
_OVERALL_A_SECOND = 50

# Without these, discord.py sends one request at a time to each channel.
UNLIMITED = {
    "X-RateLimit-Bucket": "loopback",
    "X-RateLimit-Limit": "1000",
    "X-RateLimit-Remaining": "999",
    "X-RateLimit-Reset-After": "1",
}


@dataclass
class _Window:
    """A count that opens with its first request, and is forgotten so many seconds later."""

    limit: int
    seconds: float
    used: int = 0
    ends: float = 0

    def take(self, now: float) -> bool:
        if now >= self.ends:
            self.used, self.ends = 0, now + self.seconds
        self.used += 1
        return self.used <= self.limit

    def wait(self, now: float) -> float:
        """Rounded up, so that whoever waits this long is never early."""
        return round(self.ends - now + 0.0005, 3)


class Limits:
    def __init__(self) -> None:
        self._overall = _Window(_OVERALL_A_SECOND, 1)
        self._windows: dict[tuple[str, str], _Window] = {}
        self.refusals: Counter[str] = Counter()
        """The 429s so far: by route, or under "global"."""

    def admit(self, route: str, place: str) -> tuple[Fault | None, dict[str, str]]:
        """Count a request. Return its 429, if it has earned one, and its headers."""
        now = time.monotonic()
        if not self._overall.take(now):
            return self._refuse("global", self._overall.wait(now), {"X-RateLimit-Global": "true"})
        if route not in _BUCKETS:
            return None, UNLIMITED
        bucket, limit, seconds = _BUCKETS[route]
        window = self._windows.setdefault((bucket, place), _Window(limit, seconds))
        admitted, wait = window.take(now), window.wait(now)
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, limit - window.used)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": str(wait),
        }
        return (None, headers) if admitted else self._refuse(route, wait, headers)

    def _refuse(
        self, limit: str, wait: float, headers: dict[str, str]
    ) -> tuple[Fault, dict[str, str]]:
        self.refusals[limit] += 1
        overall = limit == "global"
        body = {"message": "You are being rate limited.", "retry_after": wait, "global": overall}
        scope = "global" if overall else "user"
        more = {"Retry-After": str(int(wait) + 1), "X-RateLimit-Scope": scope}
        return Fault(429, body), headers | more
