"""Python in a worker, and the transport to it. Nothing here knows what page it serves."""
