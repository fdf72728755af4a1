"""How large a campaign's file may be. The export keeps to the same figures as the import."""

from campaigns.web.sizes import MEGABYTE

MOST_BYTES = 500 * MEGABYTE
# Of all but the history, which alone is never in memory at once.
MOST_BYTES_IN_PLAY = 100 * MEGABYTE
MOST_ROWS_IN_PLAY = 300_000
