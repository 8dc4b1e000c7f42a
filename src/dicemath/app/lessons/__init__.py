"""A live lesson, its pairs and its corrections."""
