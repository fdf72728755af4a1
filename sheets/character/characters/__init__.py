"""Making a character, and the page that shows one."""
