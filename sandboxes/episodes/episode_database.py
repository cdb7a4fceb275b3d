"""Reaching SQLite or PostgreSQL, and bringing its schema up to date.

SQLAlchemy makes the connection and Alembic the schema. The few statements that every page view runs go straight
to the driver.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, NullPool, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from shoptwin.core.errors import InputError, requires_extra
from shoptwin.sandboxes.episodes.episode_store_interface import DatabaseUnavailableError

SqlStatementRunner = Callable[..., list[tuple[Any, ...]]]
"""Runs a statement with `?` for each value, and gives its rows."""
_MIGRATION_LOCK_ID = 0x73686F70
_SQLITE_BUSY_TIMEOUT_S = 30
_POSTGRES_CONNECT_TIMEOUT_S = 10


class EpisodeDatabase:
    """One connection to the database of episodes, which threads take turns on. It reconnects after a failure."""

    def __init__(self, address: str) -> None:
        """`address` is a URL, or the path of a SQLite file."""
        url = _parse_url(address)
        # Rendering hides the password, and the query may hold one too.
        self._display_name = url.render_as_string().partition("?")[0] if url.host else url.database
        self._is_sqlite = url.drivername == "sqlite"
        # The clauses by which a SELECT locks its rows. SQLite locks the whole file instead.
        self.for_update = ""
        self.for_update_skip_locked = ""
        if self._is_sqlite:
            options = {"timeout": _SQLITE_BUSY_TIMEOUT_S, "check_same_thread": False}
        else:
            options = {"connect_timeout": _POSTGRES_CONNECT_TIMEOUT_S}
            self.for_update = "FOR UPDATE"
            self.for_update_skip_locked = "FOR UPDATE SKIP LOCKED"
        with requires_extra("postgres", "PostgreSQL"):
            self._engine = create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT", connect_args=options)
        self._lock = threading.RLock()
        self._driver_error = self._engine.dialect.loaded_dbapi.OperationalError
        self._connection: Any = None
        try:
            self._migrate()
        except DBAPIError as error:
            raise InputError(
                f"cannot use the database {self._display_name}: {str(error.orig).splitlines()[0]}"
            ) from error
        except CommandError as error:
            raise InputError(
                f"the database {self._display_name} was made by a newer Shoptwin; upgrade Shoptwin"
            ) from error

    def run(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        """Run a statement with `?` for each value, and return its rows. Raises `DatabaseUnavailableError`."""
        with self._lock:
            try:
                if not self._connection:
                    self._connection = self._connect()
                if not self._is_sqlite:
                    statement = statement.replace("?", "%s")
                cursor = self._connection.dbapi_connection.execute(statement, values)
                return list(cursor.fetchall()) if cursor.description else []
            except (self._driver_error, DBAPIError) as error:
                self.close()
                raise DatabaseUnavailableError(f"the database did not answer: {str(error).splitlines()[0]}") from error

    @contextmanager
    def transaction(self) -> Iterator[SqlStatementRunner]:
        """Run statements as one transaction, which is rolled back if the block raises."""
        with self._lock:
            self.run("BEGIN IMMEDIATE" if self._is_sqlite else "BEGIN")
            try:
                yield self.run
            except BaseException:
                if self._connection:
                    self.run("ROLLBACK")
                raise
            self.run("COMMIT")

    def close(self) -> None:
        """Drop the connection. The next statement opens a new one."""
        with self._lock, suppress(self._driver_error):
            connection = self._connection
            self._connection = None
            if connection:
                connection.invalidate()

    def _connect(self) -> Any:
        connection = self._engine.raw_connection()
        if self._is_sqlite:
            # A commit then outlives the process, though the last few may not outlive a power cut.
            connection.cursor().execute("PRAGMA synchronous = NORMAL")
        return connection

    def _migrate(self) -> None:
        """Bring the schema up to date. It is done under a lock, since several servers may start at once."""
        config = Config()
        scripts = Path(__file__).parent / "migrations"
        # Alembic's options are interpolated, as in an INI file.
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        if self._is_sqlite:
            lock_statements = ("PRAGMA journal_mode = WAL", "BEGIN IMMEDIATE")
        else:
            lock_statements = ("BEGIN", f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK_ID})")
        with self._engine.connect() as connection:
            for statement in lock_statements:
                connection.exec_driver_sql(statement)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            connection.exec_driver_sql("COMMIT")


def _parse_url(address: str) -> URL:
    """The SQLAlchemy URL for `--database`. For SQLite, it also creates the file's folder."""
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError) as error:
        raise InputError("--database is not a URL such as postgresql://user:password@host/name") from error
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise InputError("--database takes postgresql://…, sqlite:///FILE, the path of a SQLite file, or memory")
    try:
        Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot create {url.database}: {error.strerror}; choose another --database") from error
    return url.set(drivername="sqlite")
