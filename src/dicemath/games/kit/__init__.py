"""What any game is made of: the protocol, seating, and judging an answer."""
