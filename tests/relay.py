"""A line between a browser and a server, on loopback, that a test can slow, hold and cut.

Only the websocket's messages are delayed and held. Files pass at once.
"""

import asyncio
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

CLOUD_PREFIX = "/~/+"
CLOUD_HOST = Path(__file__).with_name("cloud_host.html")
BLANK_PAGE = "/~/blank"
BLANK_LINE = b"\r\n\r\n"
LONGEST_HEAD = 2**20
PING, PONG = 9, 10
BROKEN = (OSError, asyncio.IncompleteReadError)


class Relay:
    """The browser opens `address`, and reaches the server that was given to `point_at`.

    A way is "up", to the server, or "down", to the browser.
    With `cloud`, the app is in a frame of a host page, as on Community Cloud.
    """

    def __init__(self):
        self.cloud = False
        self.round_trip = 0  # milliseconds; it can be changed at any time
        self.received = {"up": 0, "down": 0}  # messages, whether passed on or held
        self._server_port = None
        self._is_refusing = self._is_answered = False
        self._connections = set()
        self._gates = {way: asyncio.Event() for way in self.received}
        self._received_when_held = dict(self.received)
        self._arrival = threading.Condition()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(
            asyncio.start_server(self._serve, "127.0.0.1", 0, limit=LONGEST_HEAD)
        )
        self.port = self._listener.sockets[0].getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}"
        self.release()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def is_open(self):
        """Whether a message could get to the server and back."""
        return not self._is_refusing and all(gate.is_set() for gate in self._gates.values())

    def hold(self, way=None):
        """Keeps messages back until `release`: those going one way, or both."""
        self._is_answered = False
        for each in [way] if way else self._gates:
            self._call(self._gates[each].clear)
            self._received_when_held[each] = self.received[each]
        return self

    def wait_until_holding(self, way, seconds=90):
        """Returns once a message has come since `hold`."""
        with self._arrival:
            assert self._arrival.wait_for(
                lambda: self.received[way] > self._received_when_held[way], seconds
            ), f"no message came {way}"
        return self

    def wait_until_answered(self, seconds=90):
        """Returns once the server has sent a whole run's reply since `hold`."""
        with self._arrival:
            assert self._arrival.wait_for(lambda: self._is_answered, seconds), "no reply came"
        return self

    def release(self, way=None):
        for each in [way] if way else self._gates:
            self._call(self._gates[each].set)
        return self

    def drop(self):
        """Cuts every connection, losing what is held, and refuses new ones until `restore`."""
        self._is_refusing = True
        self._run(self._cut())
        return self

    def restore(self):
        self._is_refusing = False
        return self

    def point_at(self, server):
        """As after a restart: the connections are cut, and new ones reach this server."""
        self.drop()
        self._server_port = urlsplit(server).port
        return self.restore()

    def close(self):
        self._call(self._listener.close)
        self.drop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def _call(self, function):
        async def call():
            function()

        self._run(call())

    async def _cut(self):
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    async def _serve(self, reader, writer):
        self._connections.add(connection := asyncio.current_task())
        try:
            with suppress(*BROKEN, asyncio.CancelledError):
                if not self._is_refusing:
                    await self._answer(reader, writer)
        finally:
            writer.close()
            self._connections.discard(connection)

    async def _answer(self, from_browser, to_browser):
        head = (await from_browser.readuntil(BLANK_LINE)).decode("latin-1")
        request, *headers = head.rstrip().split("\r\n")
        method, target, version = request.split(" ")
        if target == BLANK_PAGE:
            return to_browser.write(_page(b"<link rel=icon href=data:,>"))
        if self.cloud:
            if not target.startswith(f"{CLOUD_PREFIX}/"):
                return to_browser.write(_page(CLOUD_HOST.read_bytes()))
            target = target.removeprefix(CLOUD_PREFIX)
        is_socket = any(header.lower().startswith("upgrade:") for header in headers)
        if not is_socket:  # one request a connection, so that every head is read here
            headers = [each for each in headers if not each.lower().startswith("connection:")]
            headers.append("Connection: close")
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        try:
            lines = [f"{method} {target} {version}", *headers]
            to_server.write("\r\n".join(lines).encode("latin-1") + BLANK_LINE)
            if is_socket:
                to_browser.write(await from_server.readuntil(BLANK_LINE))
                up, down = asyncio.Queue(), asyncio.Queue()
                await _until_one_ends(
                    self._collect("up", from_browser, up, to_server),
                    self._deliver("up", up, to_server),
                    self._collect("down", from_server, down, to_browser),
                    self._deliver("down", down, to_browser),
                )
            else:
                await _until_one_ends(
                    _copy(from_browser, to_server), _copy(from_server, to_browser)
                )
        finally:
            to_server.close()

    async def _collect(self, way, reader, queue, writer):
        with suppress(*BROKEN):
            while True:
                frame = await _read_frame(reader)
                if frame[0] & 0x0F in (PING, PONG):  # or the server would hang up during a hold
                    writer.write(frame)
                    continue
                queue.put_nowait((self._loop.time() + self.round_trip / 2000, frame))
                with self._arrival:
                    self.received[way] += frame[0] >> 7  # set on a message's last frame
                    self._is_answered |= b'"isWhole": true' in frame
                    self._arrival.notify_all()
        await queue.join()  # what was sent before hanging up still arrives

    async def _deliver(self, way, queue, writer):
        while True:
            due, frame = await queue.get()
            if due > self._loop.time():
                await asyncio.sleep(due - self._loop.time())
            await self._gates[way].wait()
            writer.write(frame)
            await writer.drain()
            queue.task_done()


async def _read_frame(reader):
    """One websocket frame, unchanged. RFC 6455, section 5.2, has the layout."""
    start = await reader.readexactly(2)
    length, mask_length = start[1] & 0x7F, 4 * (start[1] >> 7)
    long_length = await reader.readexactly({126: 2, 127: 8}.get(length, 0))
    if long_length:
        length = int.from_bytes(long_length)
    return start + long_length + await reader.readexactly(mask_length + length)


async def _copy(reader, writer):
    while data := await reader.read(2**18):
        writer.write(data)
        await writer.drain()


async def _until_one_ends(*coroutines):
    tasks = [asyncio.create_task(each) for each in coroutines]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _page(body):
    head = f"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: {len(body)}"
    return f"{head}\r\nConnection: close".encode() + BLANK_LINE + body
