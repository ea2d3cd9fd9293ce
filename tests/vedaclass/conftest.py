import shutil

import pytest

from tests.vedaclass.install.laptop import CLASS_OF_TWO, Laptop


@pytest.fixture
def laptops(tmp_path):
    made = []

    def new_laptop(name="Мои данные", **more):
        made.append(Laptop(tmp_path / name, **more))
        return made[-1]

    yield new_laptop
    for server in (server for laptop in made for server in laptop.servers):
        server.kill()


@pytest.fixture(scope="session")
def _used_data(tmp_path_factory):
    laptop = Laptop(tmp_path_factory.mktemp("used"))
    laptop.python("from vedaclass.backups.upgrades import prepare; prepare()" + CLASS_OF_TWO)
    return laptop.data


@pytest.fixture
def laptop(laptops, _used_data):
    """Анна has a class of two on it."""
    laptop = laptops()
    shutil.copytree(_used_data, laptop.data)
    return laptop


@pytest.fixture
def data(settings, tmp_path, monkeypatch):
    """A data folder of its own for a test that runs in this process."""
    settings.DATA = tmp_path / "data"
    settings.BACKUPS, settings.PICTURES = settings.DATA / "backups", settings.DATA / "pictures"
    settings.PICTURES.mkdir(parents=True)
    monkeypatch.setattr("vedaclass.system.starter.loaders", [])
    return settings.DATA
