"""Model folders, their conversion, and the cache that holds the result."""
