"""The wording duel and its draft, run against the store."""
