"""Runs analysis in this process, in worker processes or on other machines."""
