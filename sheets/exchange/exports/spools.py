"""Rows that wait in a temporary file, since a history may be larger than the memory."""

import pickle
import tempfile
import weakref
from collections.abc import Iterator

from sheets.exchange.exports.layout import Record


class Spool:
    """Append all the rows first, then read them."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 (it is closed when the spool goes)
        self._count = 0
        weakref.finalize(self, self._file.close)

    def append(self, row: Record) -> None:
        pickle.dump(row, self._file)
        self._count += 1

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Record]:
        self._file.seek(0)
        return (pickle.load(self._file) for _each in range(self._count))
