"""Trying a user's own solution to either LeetCode problem. Only the command line comes here."""
