"""Where games are played: seats, permissions, clocks and bots' turns."""
