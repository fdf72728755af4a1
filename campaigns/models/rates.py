from django.db import models


class RateCounter(models.Model):
    """How often one address did one thing in one window of time."""

    key = models.CharField(primary_key=True, max_length=100)
    count = models.PositiveIntegerField(default=0)
    expires = models.DateTimeField(db_index=True)
