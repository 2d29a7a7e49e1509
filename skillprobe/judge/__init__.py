"""A model's judgement, with every quote checked."""
