"""A learner's results, and what they add up to."""
