"""Keeps the secrets of links out of the log."""

import logging
import re

LINK = re.compile(r"(/|%2F)l(/|%2F)[\w%-]+", re.IGNORECASE)


class DiscreetFormatter(logging.Formatter):
    """Works on the finished text, so that tracebacks are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        return LINK.sub("/l/[hidden]", super().format(record))
