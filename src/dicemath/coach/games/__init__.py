"""Each game's recorder and review."""
