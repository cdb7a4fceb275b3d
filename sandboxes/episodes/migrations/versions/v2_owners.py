"""Each episode's own idle limit, the server that made it, and the server that holds it now."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "2"
down_revision = "1"

# The limits that earlier episodes were made under are not known, so none of them expires or counts against a server.
_NEVER_S = "1e18"


def upgrade() -> None:
    """Add the three columns, with defaults for the episodes that are stored already."""
    op.add_column("shoptwin_episodes", Column("idle_s", Double, nullable=False, server_default=_NEVER_S))
    op.add_column("shoptwin_episodes", Column("maker", Text, nullable=False, server_default=""))
    op.add_column("shoptwin_episodes", Column("holder", Text, nullable=False, server_default=""))
    op.create_index("ix_shoptwin_episodes_maker", "shoptwin_episodes", ["maker"])
