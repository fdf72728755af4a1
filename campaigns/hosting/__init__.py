"""What keeps a shared server in order: who may found campaigns, how often, and their end."""
