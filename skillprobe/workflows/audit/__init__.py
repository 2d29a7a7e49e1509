"""Audits of skills that are installed together."""
