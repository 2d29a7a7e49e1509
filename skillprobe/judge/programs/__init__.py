"""Models that are asked through a program: a coding agent that the user is signed in to, or any command."""
