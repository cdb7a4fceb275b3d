"""A SQLite connection that threads may share."""

import sqlite3
import threading
from pathlib import Path
from typing import Any, Self


class SharedSqliteConnection:
    """A SQLite connection that runs one statement at a time. By default it is a new database in memory."""

    def __init__(self, uri: str = ":memory:") -> None:
        self.connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        self._lock = threading.Lock()

    @classmethod
    def read_only(cls, path: Path) -> Self:
        """Open a file that may come from anyone, for reading only."""
        database = cls(f"{path.resolve().as_uri()}?mode=ro")
        # The views of an untrusted file must not call functions that have effects.
        database.rows("PRAGMA trusted_schema = OFF")
        return database

    def rows(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        """Run a statement with `?` for each value, and return all its rows."""
        with self._lock:
            return self.connection.execute(statement, values).fetchall()
