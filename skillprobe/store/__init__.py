"""Runs, skills, versions and cached results, in SQLite or PostgreSQL."""
