"""Scans of many unrelated skills, and their stored runs."""
