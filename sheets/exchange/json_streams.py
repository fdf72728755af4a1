"""A large JSON file from outside, compressed or not, read one value at a time."""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO, Any

import ijson

from campaigns.web.sizes import MEGABYTE
from rules.phrases import Refusal
from sheets.exchange.decoding import MOST_BYTES, decode
from sheets.exchange.json_files import MOST_NESTING

# Brackets, names and values in one value. The largest change that play makes has a fifth as many.
MOST_PARTS = 800_000
_LONGEST_TEXT = 12 * MEGABYTE
_AT_ONCE = 256 * 1024
_DEPTH = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_BROKEN = (ijson.JSONError, UnicodeError, gzip.BadGzipFile, zlib.error, EOFError)

Event = tuple[str, Any]


class JsonStream:
    """Whatever is wrong with the file is a `Refusal`, as soon as the reading gets there."""

    def __init__(self, file: IO[bytes], most_bytes: int) -> None:
        self._file, self._most_bytes = file, most_bytes
        self._size = file.seek(0, io.SEEK_END)
        self._events = chain.from_iterable(self._parse())
        self.bytes_read = 0

    @property
    def share_read(self) -> float:
        return self._file.tell() / max(self._size, 1)

    def names(self, otherwise: Refusal) -> Iterator[str]:
        """Of the object that comes next. Read each name's value before asking for the next."""
        if next(self._events)[0] != "start_map":
            raise otherwise
        while (event := next(self._events))[0] != "end_map":
            yield event[1]

    def values(self, otherwise: Refusal) -> Iterator[Any]:
        """The values of the list that comes next."""
        if next(self._events)[0] != "start_array":
            raise otherwise
        while (event := next(self._events))[0] != "end_array":
            yield self._build(chain([event], self._events))

    def value(self) -> Any:
        return self._build(self._events)

    def end(self) -> None:
        """Only now are a checksum and trailing text noticed."""
        next(self._events, None)

    def _build(self, events: Iterator[Event]) -> Any:
        builder, depth = ijson.ObjectBuilder(), 0
        for kind, value in islice(events, MOST_PARTS):
            builder.event(kind, value)
            depth += _DEPTH.get(kind, 0)
            if not depth:
                return builder.value
            if depth > MOST_NESTING:
                raise Refusal("file.too_deep", most=MOST_NESTING)
        raise Refusal("file.too_many_parts")

    def _parse(self) -> Iterator[list[Event]]:
        events, in_one_text = ijson.sendable_list(), 0
        parser = ijson.basic_parse_coro(events, use_float=True)
        try:
            for piece in self._pieces():
                self.bytes_read += len(piece)
                self._check_size(self.bytes_read)
                parser.send(piece)
                in_one_text = 0 if events else in_one_text + len(piece)
                if in_one_text > _LONGEST_TEXT:
                    raise Refusal("file.too_many_parts")
                yield events
                events.clear()
            parser.close()
        except _BROKEN:
            raise Refusal("file.broken") from None
        yield events

    def _pieces(self) -> Iterator[bytes]:
        """As UTF-8, and none of them empty: the parser would take that for the end."""
        source = self._unpacked()
        head = source.read(MOST_BYTES + 1)
        if len(head) <= MOST_BYTES:
            text = decode(head).encode()
            for at in range(0, len(text), _AT_ONCE):
                # Unpacking is over at once, so the progress is that of the parser.
                self._file.seek(self._size * at // len(text))
                yield text[at : at + _AT_ONCE]
            return
        source.seek(0)
        pieces = iter(lambda: source.read(_AT_ONCE), b"")
        yield from map(str.encode, codecs.iterdecode(pieces, json.detect_encoding(head)))

    def _unpacked(self) -> IO[bytes] | gzip.GzipFile:
        self._check_size(self._size)
        self._file.seek(0)
        compressed = self._file.read(2) == b"\x1f\x8b"
        self._file.seek(0)
        return gzip.GzipFile(fileobj=self._file, mode="rb") if compressed else self._file

    def _check_size(self, size: int) -> None:
        if size > self._most_bytes:
            raise Refusal("file.too_big", most=self._most_bytes // MEGABYTE)


def is_one_value(text: bytes) -> bool:
    """Whether a stream would read this JSON as one value, and not refuse it for its size."""
    return len(text) < MOST_PARTS or sum(1 for _part in ijson.basic_parse(text)) <= MOST_PARTS
