"""Quests, people, places and loose notes."""
