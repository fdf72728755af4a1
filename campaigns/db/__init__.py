"""Reading rows faster than the ORM does."""
