"""Hosting: the environment's settings, start and stop, `doctor`, `status` and backups."""
