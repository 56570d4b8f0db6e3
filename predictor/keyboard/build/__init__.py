"""Making packs from the installed packages, and mixing a corpus or a user's text into them."""
