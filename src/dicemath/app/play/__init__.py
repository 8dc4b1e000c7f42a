"""Opening and joining rooms, feeds, links and Explore."""
