"""English words that are often typed without their apostrophe."""

_CONTRACTED = """
    ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't needn't shouldn't
    wasn't weren't won't wouldn't i'm i've you're you've you'll you'd he's she's it'll it'd we've they're
    they've they'll they'd that's that'll that'd there's here's what's who's where's when's how's could've
    should've would've might've must've y'all o'clock ma'am
"""
CONTRACTIONS = {word.replace("'", ""): word for word in _CONTRACTED.split()}
"""By their spelling without the apostrophe, where that is no common word ("well", "its" and "ill" are)."""
