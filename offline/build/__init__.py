"""Makes the static site: python -m offline.build"""
