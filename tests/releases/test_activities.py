"""Rooms that name their games by label and id are migrated to activities."""

import pytest

from tests.deploy.outside import need
from tests.postgres import programs, running_cluster
from tests.vedaclass.install.laptop import Laptop

pytestmark = pytest.mark.slow


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def laptop(request, tmp_path):
    if request.param == "SQLite":
        yield Laptop(tmp_path)
        return
    need(programs(), "Debian's PostgreSQL")
    with running_cluster() as cluster:
        yield Laptop(tmp_path, DATABASE_URL=cluster.url)


def test_an_upgrade_keeps_what_rooms_show_and_who_plays(laptop):
    assert laptop.python("from tests.releases.upgrading_rooms import check; check()") == "whole"
