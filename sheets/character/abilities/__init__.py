"""Scores, saves, skills and proficiencies."""
