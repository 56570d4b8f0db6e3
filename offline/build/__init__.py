"""Makes the static site and the extension: python -m offline.build"""
