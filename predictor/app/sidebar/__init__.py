"""The corpus, its settings, uploads and downloads."""
