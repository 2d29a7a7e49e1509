"""Runs, skills, versions and cached results."""
