"""Days on the road: food and water for the whole party."""
