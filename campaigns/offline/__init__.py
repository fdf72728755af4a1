"""The app on a home screen, and without a network."""
