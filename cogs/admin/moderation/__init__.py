"""Moderation: taking a member off a server's leaderboards, and putting them back."""
