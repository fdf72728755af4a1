"""For queries that run at every tap: the ORM takes longer to write one than it takes to run."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import Any, Generic, ParamSpec, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)
P = ParamSpec("P")

REMEMBERED_STATEMENTS = 512


@dataclass
class _Statement(Generic[M]):
    """The ORM runs it the first time, and its SQL is noted on the way to the database."""

    rows: QuerySet[M]
    sent: tuple[str, Any] | None = None

    def run(self) -> list[M]:
        if self.sent:
            return list(self.rows.model._default_manager.raw(*self.sent))
        with connection.execute_wrapper(self._note):
            return list(self.rows.all())

    def _note(self, execute: Callable[..., Any], sql: str, params: Any, *rest: Any) -> Any:
        self.sent = sql, params
        return execute(sql, params, *rest)


def prepared(build: Callable[P, QuerySet[M]]) -> Callable[P, list[M]]:
    """Remembers the SQL for these arguments, never the rows.

    The query must follow from the arguments alone, and select from one model.
    """

    @lru_cache(REMEMBERED_STATEMENTS)
    def statement(*args: Any, **kwargs: Any) -> _Statement[M]:
        return _Statement(build(*args, **kwargs))

    @wraps(build)
    def run(*args: Any, **kwargs: Any) -> list[M]:
        return statement(*args, **kwargs).run()

    return run
