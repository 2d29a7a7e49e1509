"""One module for each command. Each has `register(app)` and imports heavy code only when run."""
