import os
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.db import connection, connections
from django.test.utils import setup_databases, teardown_databases
from django.utils import translation

from tests.cast import client_of, make_teacher
from tests.server import Server
from vedaclass.school.models import Teacher
from vedaclass.system.starter import refresh_starter_content


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix):
    # Each worker has a data folder of its own, where the server looks for the usual name.
    if connection.vendor == "sqlite":
        connection.settings_dict["TEST"]["NAME"] = str(settings.DATA / "vedaclass.sqlite3")


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_modify_db_settings, django_db_blocker):
    # Our own, since pytest-django's builds nothing when only the real server's tests are run.
    with django_db_blocker.unblock():
        made = setup_databases(0, interactive=False, serialized_aliases=set())
        refresh_starter_content()
    yield
    with django_db_blocker.unblock():
        teardown_databases(made, 0)


@pytest.fixture(autouse=True)
def _english_again():
    yield
    translation.deactivate()


@pytest.fixture
def owner(db):
    return make_teacher("Owner")


@pytest.fixture
def colleague(db):
    return make_teacher("Colleague")


@pytest.fixture
def owner_client(owner):
    return client_of(owner)


@pytest.fixture
def colleague_client(colleague):
    return client_of(colleague)


@pytest.fixture(scope="session")
def _one_server(django_db_setup):
    environment = {}
    if address := os.environ.get("DATABASE_URL"):
        test_database = urlsplit(address)._replace(path=f"/{connection.settings_dict['NAME']}")
        environment["DATABASE_URL"] = test_database.geturl()
    server = Server(settings.DATA, **environment)
    yield server
    server.kill()


@pytest.fixture
def server(_one_server, django_db_blocker):
    """The real server on the tests' own database. Do not mix it with `db`, which never commits."""
    if not _one_server.running:
        _one_server.start()
    before = len(_one_server.output())
    with django_db_blocker.unblock():
        yield _one_server
        output = _one_server.output()[before:]
        Teacher.objects.all().delete()
        connections.close_all()
    assert "Traceback" not in output, output


@pytest.fixture
def teacher(server):
    """The owner, for tests of the real server."""
    return make_teacher("Owner")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if any(each.kwargs.get("transaction") for each in item.iter_markers("django_db")):
            raise pytest.UsageError(f"{item.nodeid} would delete the starter content: use `server`")
    # Tests of the real server commit their rows, so they come after those that roll back.
    # Whole games and rounds go first among them, or one core would end the run alone.
    items.sort(key=lambda item: ("server" in item.fixturenames, not _is_long_play(item)))


def _is_long_play(item):
    return "server" in item.fixturenames and "_whole_" in item.name
