"""Confining a skill: its least rights, as a sandbox's settings, and the chains that those break."""
