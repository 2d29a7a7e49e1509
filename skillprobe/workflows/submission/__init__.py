"""What the server is asked to do: audit an upload or a target, or compare models on stored skills."""
