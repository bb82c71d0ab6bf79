"""Text: translating it, formatting it, and reading words and lists from it."""
