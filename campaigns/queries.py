"""For queries that run at every tap: the ORM takes longer to write one than it takes to run."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Generic, ParamSpec, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import Model, QuerySet
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

M = TypeVar("M", bound=Model)
P = ParamSpec("P")

REMEMBERED_STATEMENTS = 512


class _Statement(Generic[M]):
    """The steps of Django's `ModelIterable`, parted into those done once and those for each run."""

    def __init__(self, rows: QuerySet[M]) -> None:
        compiler: Any = rows.query.get_compiler(rows.db)
        self.sql, self.params = compiler.as_sql()
        columns = [column for column, _sql, _alias in compiler.select]
        self.model, self.alias = rows.model, rows.db
        self.names = [columns[at].target.attname for at in compiler.klass_info["select_fields"]]
        self.converters = compiler.get_converters(columns)
        self.related = get_related_populators(compiler.klass_info, compiler.select, rows.db)

    def run(self) -> list[M]:
        with connection.cursor() as cursor:
            cursor.execute(self.sql, self.params)
            return [self._instance(list(row)) for row in cursor.fetchall()]

    def _instance(self, row: list[Any]) -> M:
        for at, (converters, column) in self.converters.items():
            for convert in converters:
                row[at] = convert(row[at], column, connection)
        instance = self.model.from_db(self.alias, self.names, row[: len(self.names)])
        for related in self.related:
            related.populate(row, instance)
        return instance


def prepared(build: Callable[P, QuerySet[M]]) -> Callable[P, list[M]]:
    """Remembers the SQL for these arguments, never the rows.

    The query must follow from the arguments alone, and give models without annotations.
    """

    def write(*args: Any, **kwargs: Any) -> _Statement[M]:
        return _Statement(build(*args, **kwargs))

    statement: Callable[..., _Statement[M]] = lru_cache(REMEMBERED_STATEMENTS)(write)

    @wraps(build)
    def run(*args: P.args, **kwargs: P.kwargs) -> list[M]:
        try:
            return statement(*args, **kwargs).run()
        except EmptyResultSet:
            return []

    return run
