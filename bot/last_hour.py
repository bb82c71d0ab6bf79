"""How many requests the last hour had, how many failed, and how long their answers took."""

import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field


@dataclass
class RequestCounts:
    """The number of failed requests in a span of time, and how long all its answers took."""

    errors: int = 0
    milliseconds: Counter[int] = field(default_factory=Counter)
    """How many answers took each time, which is rounded to two significant digits."""

    def __add__(self, other: "RequestCounts") -> "RequestCounts":
        return RequestCounts(self.errors + other.errors, self.milliseconds + other.milliseconds)

    def percentile(self, percent: int) -> int | None:
        """Return the least time within which this share of the answers came, if there were any."""
        wanted, counted = self.milliseconds.total() * percent / 100, 0
        for milliseconds, count in sorted(self.milliseconds.items()):
            counted += count
            if counted >= wanted:
                return milliseconds
        return None


class LastHour:
    """Counts requests by the minute, and forgets each minute after an hour."""

    def __init__(self) -> None:
        self._minutes: defaultdict[int, RequestCounts] = defaultdict(RequestCounts)

    def note_answer(self, seconds: float) -> None:
        self._minutes[_minute()].milliseconds[round(float(f"{seconds * 1000:.2g}"))] += 1

    def note_error(self) -> None:
        self._minutes[_minute()].errors += 1

    def counts(self) -> RequestCounts:
        for old in [minute for minute in self._minutes if minute <= _minute() - 60]:
            del self._minutes[old]
        return sum(self._minutes.values(), RequestCounts())


def _minute() -> int:
    return int(time.monotonic() // 60)
