"""Lets features follow up on what another has done, inside the same entry."""

from campaigns.discovery import modules_named
from campaigns.seat import Scene


def react(event: str, scene: Scene, *details: object) -> None:
    """Call the function of that name in each feature's `reactions.py`."""
    for module in modules_named("reactions"):
        if reaction := getattr(module, event, None):
            reaction(scene, *details)
