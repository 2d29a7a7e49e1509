"""What kind of thing a host, path, name, value or file is."""
