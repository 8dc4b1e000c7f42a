"""What teachers, heads and parents read."""
