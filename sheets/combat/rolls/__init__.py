"""Defense rolls, saving attacks and free rolls."""
