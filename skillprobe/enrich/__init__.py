"""Compares a skill's facts with its claims and its purpose."""
