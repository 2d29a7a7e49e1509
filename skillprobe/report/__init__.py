"""Renders results: `formats` for an audit's report, and a module or folder for each other kind."""
