"""Rooms that name their games by label and id are migrated to activities."""

import pytest

from tests.vedaclass.install.laptop import Laptop

pytestmark = pytest.mark.slow


def test_an_upgrade_keeps_what_rooms_show_and_who_plays(tmp_path):
    said = Laptop(tmp_path).python("from tests.releases.upgrading_rooms import check; check()")
    assert said == "whole"
