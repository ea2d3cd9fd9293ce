import os

import pytest

from tests.postgres import programs, running_cluster


@pytest.fixture
def postgres_url():
    if programs() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed.")
    with running_cluster() as cluster:
        yield cluster.url
