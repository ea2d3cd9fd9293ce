"""What Windows and macOS do differently, as far as it can be acted out anywhere."""

import ast
import errno
import io
import re
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.utils.translation import gettext_lazy

from vedaclass.backups import storage
from vedaclass.folders import ROOT
from vedaclass.install import server
from vedaclass.system import addresses, console, data_folder

ONLY_ON_UNIX = {"fcntl", "pwd", "grp", "resource", "termios"}


@pytest.mark.parametrize(
    ("encoding", "expected"),
    [
        ("cp1251", "введите «да»"),
        ("cp866", 'введите "да"'),
        ("cp437", "Type yes"),
        ("ascii", "Type"),
    ],
)
def test_any_console_gets_words_that_it_can_show(monkeypatch, encoding, expected):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(shown := io.BytesIO(), encoding))
    monkeypatch.setattr(sys, "stderr", None)
    console.survive_any_encoding(exactly=False)
    phrase = "It will replace all the present data, of which a copy is kept. Type yes to go on."
    console.say(gettext_lazy(phrase), "D:\\Уроки\\🚀")
    assert expected in shown.getvalue().decode(encoding)
    assert "?" not in shown.getvalue().decode(encoding)


def test_a_command_is_shown_as_she_would_type_it(monkeypatch, tmp_path):
    monkeypatch.setattr(console, "sys", SimpleNamespace(platform="win32"))
    assert console.command_line("start") == "py run.py start"
    monkeypatch.setattr(console, "ROOT", tmp_path)
    assert console.command_line("start") == "vedaclass start"


@pytest.mark.parametrize(("refusals", "left"), [(2, "new"), (99, "old")])
def test_a_file_that_a_scanner_holds_open_is_replaced_whole_or_not_at_all(
    monkeypatch, tmp_path, refusals, left
):
    (file := tmp_path / "note").write_text("old")
    tries, replace = iter(range(refusals)), Path.replace

    def as_on_windows(part, target):
        if next(tries, None) is not None:
            raise PermissionError(errno.EACCES, "The file is being used", str(part))
        return replace(part, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr(data_folder, "time", SimpleNamespace(sleep=lambda seconds: None))
    try:
        data_folder.write_note(file, "new")
    except PermissionError as error:
        assert (error.filename, left) == (str(file), "old")
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"note": left}


def test_a_backups_name_is_one_that_windows_allows(settings, tmp_path):
    settings.BACKUPS = tmp_path
    assert not set(storage.new_place(storage.Occasion.DAILY).name) & set('<>:"/\\|?*')


def test_a_port_taken_only_on_loopback_counts_as_taken(monkeypatch):
    def as_on_macos(address, **options):
        assert address[0] == "127.0.0.1", "It went on to share the port."
        raise OSError(errno.EADDRINUSE, "Address already in use")

    monkeypatch.setattr(socket, "create_server", as_on_macos)
    with pytest.raises(server.PortTaken):
        server.listen("0.0.0.0", 8000)


def adapters(monkeypatch, named):
    found = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in named.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)


def test_the_wifi_comes_before_virtual_adapters(monkeypatch):
    named = {"vEthernet (WSL)": "172.20.0.1", "Беспроводная сеть": "192.168.1.7", "lo": "127.0.0.1"}
    adapters(monkeypatch, named)
    assert addresses.own_addresses() == ["192.168.1.7", "172.20.0.1"]


def test_a_hotspot_turned_on_after_the_start_is_an_allowed_host(monkeypatch):
    monkeypatch.setattr(addresses, "FRESH_SECONDS", -1)
    adapters(monkeypatch, {})
    hosts = addresses.OwnHosts()
    assert "192.168.137.1" not in iter(hosts)
    adapters(monkeypatch, {"Wi-Fi Direct": "192.168.137.1"})
    assert "192.168.137.1" in iter(hosts)


def faults_in(tree):
    for node in tree.body:
        if isinstance(node, ast.Import) and ONLY_ON_UNIX & {each.name for each in node.names}:
            yield node.lineno, "a module that Windows lacks"
    for node in ast.walk(tree):
        name = getattr(getattr(node, "func", None), "attr", "")
        if name in ("read_text", "write_text") and len(node.args) == (name == "write_text"):
            if "encoding" not in {keyword.arg for keyword in node.keywords}:
                yield node.lineno, "text in the system's own encoding"
        # Spare fonts are looked for in each system's own place, and may be absent.
        elif isinstance(node, ast.Constant) and re.match(
            "/tmp/|/usr/(?!share/fonts/)|%-", str(node.value)
        ):
            yield node.lineno, "a path or a date format that Windows lacks"


def test_the_source_assumes_no_one_system():
    faults = [
        f"{file.relative_to(ROOT)}:{line}: {fault}"
        for package in ("vedaclass", "quiz", "games")
        for file in (ROOT / package).rglob("*.py")
        for line, fault in faults_in(ast.parse(file.read_bytes()))
    ]
    assert faults == []
