"""Charts, tables and figures in words, shared by Compare, Generate and Explore."""
