"""Rules, policies, chains and the veto."""
