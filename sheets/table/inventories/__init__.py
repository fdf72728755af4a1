"""The party's inventories on one page: by holder, or by thing."""
