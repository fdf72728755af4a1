"""Drops a connection that never finishes its headers, or never reads its reply."""

import asyncio

from django.conf import settings
from uvicorn.protocols.http.h11_impl import H11Protocol


class Connection(H11Protocol):
    """Uvicorn has a deadline only for the silence between two requests."""

    _for_headers: asyncio.TimerHandle | None = None
    _for_reading: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # So that `pause_writing` hears of every byte that the other side does not take.
        transport.set_write_buffer_limits(0)
        self._watch_headers()

    def handle_events(self) -> None:
        super().handle_events()
        if self.cycle is not None and not self.cycle.response_complete:
            _cancel(self._for_headers)
            self._for_headers = None

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._watch_headers()
        super().data_received(data)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._watch_reading()

    def resume_writing(self) -> None:
        _cancel(self._for_reading)
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        _cancel(self._for_headers)
        _cancel(self._for_reading)
        super().connection_lost(exc)

    def _watch_headers(self) -> None:
        if self._for_headers is None:
            self._for_headers = self.loop.call_later(settings.PATIENCE, self.transport.abort)

    def _watch_reading(self, unread_before: int | None = None) -> None:
        unread = self.transport.get_write_buffer_size()
        if unread == unread_before:
            self.transport.abort()
        else:
            self._for_reading = self.loop.call_later(settings.PATIENCE, self._watch_reading, unread)


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer is not None:
        timer.cancel()
