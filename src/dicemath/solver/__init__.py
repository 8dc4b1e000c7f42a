"""What the dice can make."""
