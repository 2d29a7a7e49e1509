"""Reports on a scan as a whole, and on the runs in a store."""
