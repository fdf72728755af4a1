"""Who is at the table, on which devices, and through which links."""
