"""Small services that several layers need: limits, settings, quoting, pattern sets."""
