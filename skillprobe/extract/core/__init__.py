"""What all analysers share: the builder, scopes, values and effects."""
