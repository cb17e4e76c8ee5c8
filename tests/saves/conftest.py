from tests.table.conftest import short_search  # noqa: F401
