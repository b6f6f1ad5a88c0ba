"""How much of a résumé is read, and the error for one that cannot be."""

RESUME_LIMIT = 5_000_000
PAGE_LIMIT = 20
CHARACTER_LIMIT = 5_000 * PAGE_LIMIT
UNPACKED_LIMIT = 50_000_000
MEMORY_LIMIT = 768 * 2**20
SECONDS_TO_READ = 30


class UnreadableError(Exception):
    """The document cannot be read. The message follows its name, as in "is empty.", and quotes none of it."""
