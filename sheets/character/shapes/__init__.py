"""Wild Shape and Polymorph, companions, and sorcery points."""
