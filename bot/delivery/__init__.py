"""Getting messages to Discord, and keeping live cards true. `outbox.py` explains how."""
