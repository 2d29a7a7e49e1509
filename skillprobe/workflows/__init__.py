"""What the commands do, apart from how they are called or shown."""
