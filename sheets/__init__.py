"""Characters and their things."""

import campaigns  # noqa: F401 (it forwards this package's old import paths too)
