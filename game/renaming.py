"""Puts a file or a folder in another's place."""

import os
from pathlib import Path

from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_fixed


# Windows refuses for the moment that an indexer, a virus scanner or a sync client has either of them open.
@retry(
    retry=retry_if_exception_type(PermissionError), stop=stop_after_attempt(5), wait=wait_fixed(0.02), reraise=True
)
def move(source: Path, target: Path) -> None:
    """Rename `source`, over any file that is at `target`. Raises OSError."""
    os.replace(source, target)
