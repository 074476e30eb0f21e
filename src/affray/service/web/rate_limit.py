"""Rate limiting of login attempts."""

import math
import time

from fastapi import HTTPException
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

_USER_AND_ADDRESS_LIMIT = parse("5 per 5 minutes")
_ADDRESS_LIMIT = parse("30 per 15 minutes")
_USER_LIMIT = parse("100 per hour")
"""High enough that one address cannot lock a user out."""


class LoginRateLimiter:
    def __init__(self) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    def record_attempt(self, user_name: str, address: str) -> None:
        """Raise status 429 if a limit is exceeded.

        Call this before verifying the password, so that concurrent attempts are all counted.
        """
        for limit, keys in (
            (_USER_AND_ADDRESS_LIMIT, [address, user_name]),
            (_ADDRESS_LIMIT, [address]),
            (_USER_LIMIT, [user_name]),
        ):
            if not self._limiter.hit(limit, *keys):
                reset_time = self._limiter.get_window_stats(limit, *keys).reset_time
                delay_seconds = max(1, math.ceil(reset_time - time.time()))
                message = f"Too many attempts. Try again in {math.ceil(delay_seconds / 60)} min."
                raise HTTPException(429, message, {"retry-after": str(delay_seconds)})

    def record_success(self, user_name: str, address: str) -> None:
        self._limiter.clear(_USER_AND_ADDRESS_LIMIT, address, user_name)
