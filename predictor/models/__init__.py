"""N-gram counts, and one file for each method of turning them into probabilities."""
