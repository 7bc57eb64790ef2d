"""The load benchmarks have no browser, so nothing else notices when a page outgrows them."""

from contextlib import ExitStack

import pytest

from tests.benchmarks.client import Client
from tests.benchmarks.load import SLIDERS
from tests.benchmarks.rooms import room_with_phones, send_taps, watch
from tests.server import dashboard, socket_to

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with dashboard() as running:
        yield running


@pytest.mark.parametrize("path", SLIDERS)
def test_a_client_moves_every_slider(server, path):
    with socket_to(server.address) as socket:
        visitor = Client(socket, path)
        visitor.request()
        for key, (low, _) in SLIDERS[path].items():
            addresses = set()
            for value in (low + 1, low):
                visitor.request([(key, value)])
                addresses.add(visitor.query)
                assert visitor.charts and not visitor.errors
            assert len(addresses) == 2, key


def test_a_client_presents_a_room_and_sees_a_phone_s_roll(server):
    with ExitStack() as sockets:
        presenter, [(phone, said)] = room_with_phones(server.address, sockets, 1)
        view = phone.told["phone"]["view"]
        send_taps(phone, said, [[view["lastTap"] + 1, view["round"], "roll", 1, 0]])
        [(rolls, _)], _ = watch(presenter, server.process.pid, lambda: True)
    assert rolls == 1
