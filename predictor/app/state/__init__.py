"""What the server holds for its visitors, and within what limits."""
