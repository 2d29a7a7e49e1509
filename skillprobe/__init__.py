"""SkillProbe audits AI agent skills."""
