"""Checks Bash scripts for eleven safeguards, and drafts scripts that have them. Nothing is ever run."""
