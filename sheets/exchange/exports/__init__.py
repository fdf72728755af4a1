"""Characters and campaigns as files, and back. docs/formats.md describes them."""
