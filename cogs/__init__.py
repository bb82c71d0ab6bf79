"""The features. Each is one folder, whose `cog.py` has its commands and controls."""
