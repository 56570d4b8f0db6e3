"""A module or a folder for each page, and what they share."""
