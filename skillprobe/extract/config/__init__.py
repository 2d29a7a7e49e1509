"""Configuration: commands and settings in it, what it starts, and what it depends on."""
