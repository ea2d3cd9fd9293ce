"""One phone cannot stop the class."""

import asyncio
import errno
import socket
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from vedaclass.install import request_bodies, stay_awake
from vedaclass.install.server import Server, keep_accepting
from vedaclass.rooms.hub import hub

direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
STALLED = (
    b"POST /join/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: csrftoken=" + b"a" * 32 + b"\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 100\r\n\r\ncode="
)
NEVER_READ = b"GET /static/django_htmx/htmx-2.js HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n" * 60


@pytest.mark.parametrize("sent", [STALLED, NEVER_READ], ids=["no body", "reads nothing"])
def test_stalled_phones_hold_up_nobody(server, sent):
    with ExitStack() as phones:
        for _ in range(40 if sent is STALLED else 6):
            phone = phones.enter_context(socket.socket())
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            phone.connect(("127.0.0.1", server.port))
            phone.sendall(sent)
        # Enough turns for the unread answers to fill the connections' buffers.
        for _ in range(5 if sent is STALLED else 60):
            assert direct.open(f"{server.url}/health/", timeout=40).status == 200


def pass_through(messages, length, client="127.0.0.1"):
    """What the pages read, and the status of any refusal."""
    read, refused = [], []

    async def pages(scope, receive, send):
        while (message := await receive())["more_body"]:
            read.append(message["body"])
        read.append(message["body"])

    async def receive():
        return messages.pop(0) if messages else await asyncio.Future()

    async def send(message):
        refused.extend([message["status"]] if "status" in message else [])

    headers = [(b"content-length", str(length).encode())]
    scope = {"headers": headers, "client": (client, 1), "server": ("192.168.1.2", 8000)}
    run(request_bodies.WholeBodies(pages)(scope, receive, send))
    return b"".join(read), refused


def run(work):
    # On a thread of its own, since Playwright may be running a loop on this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def part(body, more=True):
    return {"type": "http.request", "body": body, "more_body": more}


def test_a_body_arrives_whole_or_not_at_all(monkeypatch):
    monkeypatch.setattr(request_bodies, "SILENCE_SECONDS", 0.01)
    long = b"x" * 200_000
    assert pass_through([part(long), part(b"y", False)], 200_001) == (long + b"y", [])
    assert pass_through([part(b"x"), {"type": "http.disconnect"}], 2) == (b"", [])
    assert pass_through([part(b"x")], 2) == (b"", [408])


def test_a_phone_cannot_fill_the_laptops_disk():
    assert pass_through([], 50 * 2**20, client="192.168.1.5") == (b"", [413])


def test_a_connection_reset_during_accept_leaves_the_port_open():
    async def play():
        loop, served = asyncio.get_running_loop(), asyncio.Event()
        accept, resets = loop.sock_accept, [OSError(errno.EINVAL, "WinError 64")] * 2

        async def as_on_windows(listener):
            if resets:
                raise resets.pop()
            return await accept(listener)

        class Served(asyncio.Protocol):
            def connection_made(self, transport):
                transport.close()
                served.set()

        loop.sock_accept = as_on_windows
        with socket.create_server(("127.0.0.1", 0)) as listener:
            accepting = asyncio.create_task(keep_accepting(listener, Served))
            with socket.create_connection(listener.getsockname()):
                await asyncio.wait_for(served.wait(), 30)
            accepting.cancel()
            await asyncio.gather(accepting, return_exceptions=True)
        return resets

    assert run(play()) == []


def test_an_idle_connection_outlasts_any_browsers_patience():
    assert Server(lambda: None).config.timeout_keep_alive > 600


@pytest.mark.parametrize(
    ("method", "peer", "screens", "awake"),
    [
        ("POST", "192.168.1.5", {}, True),
        ("POST", "127.0.0.1", {1: {"board"}}, True),
        ("POST", "127.0.0.1", {}, False),
        ("GET", "192.168.1.5", {1: {"board"}}, False),
    ],
)
def test_the_laptop_stays_awake_during_play_only(monkeypatch, method, peer, screens, awake):
    monkeypatch.setattr(hub, "streams", screens)
    keeper = stay_awake.StayAwake()
    keeper.note_request({"REQUEST_METHOD": method, "REMOTE_ADDR": peer, "SERVER_NAME": "laptop"})
    assert keeper.tapped.is_set() == awake


def test_the_laptop_may_sleep_again_after_the_last_tap(monkeypatch):
    steps = []

    @contextmanager
    def presenting(on_fail):
        steps.append("held")
        yield
        steps.append("let go")

    monkeypatch.setattr(stay_awake.keep, "presenting", presenting)
    monkeypatch.setattr(stay_awake, "AWAKE_SECONDS", 0)
    keeper = stay_awake.StayAwake()
    keeper.tapped.set()
    keeper.hold_while_tapped()
    assert steps == ["held", "let go"] and not keeper.tapped.is_set()
