"""What every feature stands on: addresses, the app, jobs and the registry of games."""
