"""Models in files: our own format, ARPA and Sphinx."""
