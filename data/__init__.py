"""Bundled, read-only word lists."""
