"""The welcome: one message, when a server adds the bot."""
