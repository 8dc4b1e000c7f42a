"""Two mental-maths dice games, refereed exactly."""
