"""One module for each output format. Each has `render(report) -> str`."""
