"""Bundle to Profile: what a skill says and does."""
