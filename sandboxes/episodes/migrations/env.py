"""Alembic's entry point. It migrates on the connection that `EpisodeDatabase` has opened and locked."""

from alembic import context

context.configure(context.config.attributes["connection"], version_table="shoptwin_version")
context.run_migrations()
