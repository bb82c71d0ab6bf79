"""What a server's managers and moderators use: settings, standing, and the welcome."""
