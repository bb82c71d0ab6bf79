"""A server's settings, and the context of a request as services see it."""
