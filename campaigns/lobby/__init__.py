"""Getting in: the home page, new campaigns, links and joining."""
