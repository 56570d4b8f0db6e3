"""Altair charts, and how their figures are written."""
