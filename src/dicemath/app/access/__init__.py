"""Who may do what: devices, roles, grants, fair play and forgetting."""
