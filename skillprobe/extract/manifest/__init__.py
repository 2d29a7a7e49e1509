"""What a skill's frontmatter or a plugin's manifest declares."""
