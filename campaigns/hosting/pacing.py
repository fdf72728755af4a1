"""Long writes in short transactions. SQLite has one write lock for all campaigns."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from graphlib import TopologicalSorter

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Model

ROWS_AT_ONCE = 200


@contextmanager
def brief_transaction() -> Iterator[None]:
    """Afterwards it leaves the lock free for as long: SQLite's writers poll, and keep no queue."""
    with transaction.atomic():
        began = time.monotonic()
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(time.monotonic() - began)


def parents_first() -> list[type[Model]]:
    """Every table, after those that it refers to."""
    parents = {
        model: [
            parent
            for field in model._meta.concrete_fields
            if isinstance(parent := field.related_model, type) and parent is not model
        ]
        for model in apps.get_models()
    }
    return list(TopologicalSorter(parents).static_order())
