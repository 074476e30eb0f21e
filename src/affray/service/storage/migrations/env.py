"""The Alembic environment, which uses the connection that `Database.upgrade` provides."""

from alembic import context

from affray.service.storage.tables import Base

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    render_as_batch=True,
    transactional_ddl=True,
)
with context.begin_transaction():
    context.run_migrations()
