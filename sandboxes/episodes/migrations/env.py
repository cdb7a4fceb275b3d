"""Alembic runs this, on the connection that `Database` has opened and locked."""

from alembic import context

context.configure(context.config.attributes["connection"], version_table="shoptwin_version")
context.run_migrations()
