"""What a running server does by itself: the day's backup, and removing campaigns that ended."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DatabaseError, connection

from campaigns.backups.archive import BackupError
from campaigns.backups.copies import copy_for_today
from campaigns.hosting.endings import remove_ended

log = logging.getLogger(__name__)

# A laptop sleeps through long waits, so look often whether the day has changed.
SECONDS_BETWEEN_LOOKS = 300
SECONDS_TO_FINISH = 5  # for a chore that is under way when the server stops
_CHORES = {
    "Today's backup could not be made": copy_for_today,
    "Ended campaigns could not be removed": remove_ended,
}


@contextmanager
def daily_chores(seconds: float = SECONDS_BETWEEN_LOOKS) -> Iterator[None]:
    stop = threading.Event()

    def keep_house() -> None:
        while not stop.is_set():
            for complaint, chore in _CHORES.items():
                try:
                    chore()
                except (OSError, DatabaseError, BackupError) as error:
                    log.warning("%s: %s", complaint, error)
                finally:
                    connection.close()
            stop.wait(seconds)

    keeper = threading.Thread(target=keep_house, name="daily chores", daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stop.set()
        keeper.join(SECONDS_TO_FINISH)
