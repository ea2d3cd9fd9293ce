import gzip
import zlib

import pytest

from vedaclass.rooms.gzip_stream import Packer, packer_for

EVENTS = [b"data: " + b"<button>A1</button>" * 500 + b"\n\n", b"event: ping\ndata:\n\n"] * 2


def test_each_event_can_be_read_as_soon_as_it_comes():
    packer, browser = Packer(), zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
    packed = [packer.pack(event, last=False) for event in EVENTS]
    assert [browser.decompress(each) for each in packed] == EVENTS
    assert len(packed[0]) < len(EVENTS[0]) / 10


def test_a_stream_that_ends_is_a_whole_gzip_file():
    packer = Packer()
    sent = b"".join(packer.pack(event, last=n == 3) for n, event in enumerate(EVENTS))
    assert gzip.decompress(sent) == b"".join(EVENTS)


@pytest.mark.parametrize(
    ("header", "packed"),
    [
        (b"gzip, deflate, br", True),
        (b"br, gzip;q=0.5", True),
        (b"gzip;q=0, identity", False),
        (b"identity", False),
        (b"", False),
    ],
)
def test_only_a_browser_that_asks_gets_it_packed(header, packed):
    assert bool(packer_for([(b"accept-encoding", header)])) is packed
