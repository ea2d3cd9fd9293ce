"""The files in deploy/, changed only in their names, ports and paths."""

import os
import shutil
import socket
import ssl
import subprocess
import sys
import zlib
from contextlib import ExitStack

import pytest

from tests.deploy.outside import Browser, need, seed, shows, wait_for
from tests.server import Server, free_port
from vedaclass.folders import ROOT

pytestmark = pytest.mark.slow

NGINX = shutil.which("nginx", path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")
MAIN = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    gzip on; gzip_types *; access_log off;
    client_body_temp_path temp; proxy_temp_path temp;
    fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    include site.conf;
}
"""


def adapted(name, changes):
    text = (ROOT / "deploy" / name).read_text(encoding="utf-8")
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


class Unpacked:
    """Lines of a gzip stream as they come. `gzip.open` would wait for a full buffer."""

    def __init__(self, stream):
        self.stream, self.inflater, self.text = stream, zlib.decompressobj(wbits=31), b""

    def readline(self):
        while b"\n" not in self.text and (more := self.stream.read1()):
            self.text += self.inflater.decompress(more)
        line, end, self.text = self.text.partition(b"\n")
        return line + end


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def site(tmp_path):
    """nginx before two processes, of which one is down."""
    need(NGINX and shutil.which("openssl"), "nginx or openssl")
    certificate = "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem"
    name = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *certificate.split(), *name.split()]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    with ExitStack() as stack:
        down = stack.enter_context(socket.socket())
        down.bind(("127.0.0.1", 0))
        http, https = free_port(), free_port()
        url = f"https://127.0.0.1:{https}"
        server = Server(tmp_path / "data", VEDACLASS_URL=url, DATABASE_URL="")
        stack.callback(server.kill)
        changes = {
            ":8001": f":{down.getsockname()[1]}",
            ":8002": f":{server.port}",
            "listen 80": f"listen 127.0.0.1:{http}",
            "listen 443": f"listen 127.0.0.1:{https}",
            "class.example.org": "127.0.0.1",
            "/etc/ssl/vedaclass": str(tmp_path),
        }
        (tmp_path / "site.conf").write_text(adapted("nginx.conf", changes), encoding="utf-8")
        (tmp_path / "main.conf").write_text(MAIN, encoding="utf-8")
        server.start()
        nginx = subprocess.Popen([NGINX, "-p", tmp_path, "-c", "main.conf", "-e", "stderr"])
        stack.callback(nginx.wait)
        stack.callback(nginx.terminate)
        wait_for(lambda: nginx.poll() is not None or is_listening(https))
        yield server, http, https, ssl.create_default_context(cafile=tmp_path / "fullchain.pem")


def test_a_lesson_runs_over_https_and_the_stream_is_not_held_back(site):
    server, http, https, tls = site
    session, room, _, code = seed(server)
    teacher, phone = Browser(session, tls), Browser(tls=tls)
    assert Browser().send(http, "/join/").headers["Location"] == "https://127.0.0.1/join/"

    invitation = teacher.send(https, f"/rooms/{room}/invitation/")
    assert "max-age" in invitation.headers["Strict-Transport-Security"]
    assert f'data-link="https://127.0.0.1:{https}/join/' in invitation.read().decode()
    assert phone.send(https, "/static/rooms/screen.js").status == 200

    door = phone.send(https, "/join/", {"code": code}).headers["Location"]
    assert phone.send(https, door, {"name": "Ян"}).status == 302
    assert phone.cookies["device"]["secure"]

    # Each of these is far smaller than a proxy's buffer, on a stream that never ends.
    packed = phone.send(https, f"/rooms/{room}/hand/stream/", **{"Accept-Encoding": "gzip"})
    hand = Unpacked(packed)
    shows(hand, "The teacher will let you in")
    teacher.send(https, f"/rooms/{room}/children/1/remove/", {})
    shows(hand, "event: gone")
    board = teacher.send(https, f"/rooms/{room}/board/stream/")
    shows(board, "event: ping")
    assert "Traceback" not in server.output()


def test_nginx_says_what_to_do_in_both_languages(site):
    server, _, https, tls = site
    too_big = Browser(tls=tls).send(https, "/join/", {}, **{"Content-Length": str(201 * 2**20)})
    assert (too_big.status, "over 200 MB" in too_big.read().decode()) == (413, True)
    server.kill()
    for data in (None, {"code": "1"}):
        away = Browser(tls=tls).send(https, "/join/", data)
        assert (away.status, away.headers.get_content_charset()) == (502, "utf-8")
        words = away.read().decode()
        assert "через минуту" in words and "in a minute" in words


def test_systemd_accepts_the_unit(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("There is no systemd here.")
    unit = tmp_path / "vedaclass@8001.service"
    text = adapted("vedaclass@.service", {"/opt/vedaclass/bin/vedaclass": sys.executable})
    unit.write_text(text, encoding="utf-8")
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (checked.returncode, "vedaclass@" in checked.stderr) == (0, False), checked.stderr
