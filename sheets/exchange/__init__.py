"""What comes in and goes out: imports, exports and paper."""
