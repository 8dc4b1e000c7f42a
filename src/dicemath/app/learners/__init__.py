"""A learner's record, progress, aids and export."""
