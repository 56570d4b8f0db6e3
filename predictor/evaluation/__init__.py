"""Measures of a model: perplexity, coverage, accuracy and keystroke savings."""
