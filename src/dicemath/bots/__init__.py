"""Computer players: a player's view in, a move out."""
