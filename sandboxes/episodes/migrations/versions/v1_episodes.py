"""Episodes, their logs, and the logs that may no longer be needed."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text

revision = "1"
down_revision = None

# Only a column of exactly this type is numbered automatically in SQLite.
_SERIAL = BigInteger().with_variant(Integer(), "sqlite")


def upgrade() -> None:
    """Create the three tables."""
    op.create_table(
        "shoptwin_episodes",
        Column("id", Text, primary_key=True),
        Column("key", Text, nullable=False, unique=True),
        Column("kind", Text, nullable=False),
        Column("used_at", Double, nullable=False),
        Column("steps", Integer, nullable=False),
        Column("family", Text, nullable=False, index=True),
        Column("last_entry", BigInteger),
        Column("setting", Text, nullable=False),
        Column("state", Text, nullable=False),
        Column("start", Text, nullable=False),
    )
    op.create_table(
        "shoptwin_entries",
        Column("id", _SERIAL, primary_key=True),
        Column("family", Text, nullable=False, index=True),
        Column("previous", BigInteger),
        Column("events", Text, nullable=False),
    )
    op.create_table(
        "shoptwin_leftovers", Column("id", _SERIAL, primary_key=True), Column("family", Text, nullable=False)
    )
