"""How long to wait before another try."""

import math
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that the server asks us to wait, if it says."""
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        try:
            if math.isfinite(seconds := float(headers.get(name, "")) / per_second):
                return max(0.0, seconds)
        except ValueError:
            continue
    date = parsedate_tz(headers.get("retry-after", ""))
    return max(0.0, mktime_tz(date) - time.time()) if date else None
