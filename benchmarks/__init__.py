"""Each measurement is one command: python -m benchmarks.NAME"""
