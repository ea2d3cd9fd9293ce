import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.tables.session import BOT_PAUSE
from tests.deploy.outside import Browser, need, seed, shows, wait_for
from tests.postgres import programs, running_cluster
from tests.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture
def cluster():
    need(programs(), "Debian's PostgreSQL")
    with running_cluster() as running:
        yield running


@pytest.fixture
def processes(cluster, tmp_path):
    """Started at once on an empty database, with no folder in common to lock."""
    servers = []
    for name in ("first", "second"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "secret-key").write_text("the same for both " * 4, encoding="utf-8")
        servers.append(Server(tmp_path / name, DATABASE_URL=cluster.url))
    try:
        with ThreadPoolExecutor() as threads:
            yield list(threads.map(Server.start, servers))
    finally:
        for server in servers:
            server.kill()


def test_one_table_outlives_a_process_and_the_database(cluster, processes):
    psycopg = pytest.importorskip("psycopg")
    first, second = processes
    session, room, table, _ = seed(first)
    teacher = Browser(session)

    def sql(query):
        with psycopg.connect(cluster.url) as link:
            return [row[0] for row in link.execute(query)]

    def revision():
        return sql("SELECT revision FROM live_activity")[0]

    def moves():
        return sql("SELECT text FROM tables_move ORDER BY number")

    def tap(server, move, seen):
        answer = teacher.send(server.port, f"/tables/{table}/move/", {"move": move, "seen": seen})
        assert answer.status == 204, answer.read()

    def skip(server):
        """While the bot's last cards are still on show, the first tap only turns them back."""
        before = moves().count("t skip")
        for _ in range(2):
            if moves().count("t skip") == before:
                tap(server, "t skip", revision())

    def board_catches_up():
        shows(board, f'name="seen" value="{revision()}"')

    def bot_plays_its_turn():
        wait_for(lambda: sql("SELECT due_at FROM live_room") == [None])
        assert moves()[-1].startswith("1 ")
        board_catches_up()

    # The board listens to the second process throughout, and never reconnects.
    board = teacher.send(second.port, f"/rooms/{room}/board/stream/")
    board_catches_up()

    # One tap that reaches both processes counts once, and so does each move of the bot.
    seen, began = revision(), time.monotonic()
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda server: tap(server, "t skip", seen), processes))
    bot_plays_its_turn()
    assert moves().count("t skip") == 1
    assert revision() == seen + len(moves())
    assert time.monotonic() - began >= BOT_PAUSE * (len(moves()) - 1)

    # The process that set the bot's time dies.
    skip(first)
    first.kill()
    bot_plays_its_turn()
    first.start()

    # The database goes down while the bot is due.
    skip(first)
    cluster.crash()
    wait_for(lambda: "timers could not be checked" in second.output())
    assert teacher.send(second.port, f"/rooms/{room}/board/stream/").status == 503
    cluster.start()
    bot_plays_its_turn()

    # A change whose notice was lost shows once the database is back.
    sql("UPDATE live_team SET name = 'Unannounced' RETURNING id")
    cluster.crash()
    cluster.start()
    shows(board, "Unannounced")

    # Pushes cross again.
    tap(first, "t end", revision())
    shows(board, 'id="finish"')
    records = [json.load(teacher.send(each.port, f"/tables/{table}/record/")) for each in processes]
    assert records[0] == records[1]
    assert [move for move in moves() if move.startswith("t ")] == ["t skip"] * 3 + ["t end"]
    for server in processes:
        assert "Traceback" not in server.output(), server.output()
