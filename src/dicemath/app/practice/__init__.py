"""Goes at practice, the journey and the daily roll."""
