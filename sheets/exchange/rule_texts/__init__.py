"""Loading the full rule texts from public files."""
