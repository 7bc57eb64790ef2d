"""A limit on how often something may be done."""


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, burst: int, a_second: float, now: float) -> None:
        self._burst, self._a_second = burst, a_second
        self._left, self._counted_at = float(burst), now

    def has_one(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._a_second)
        self._counted_at = now
        return self._left >= 1

    def take(self, now: float) -> bool:
        if allowed := self.has_one(now):
            self._left -= 1
        return allowed
