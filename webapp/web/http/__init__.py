"""Serves a WSGI application to a whole class, within the few open files that a laptop allows.

A browser keeps six connections open if it may, and a class of 300 would use 1,800. So every reply
closes its connection, and silent connections give way to new ones. The usual Python servers offer
no way to do the second. h11 reads the requests.
"""

import asyncio
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from wsgiref.types import WSGIApplication

from webapp.web.http.admission import Admission, connections_allowed
from webapp.web.http.answers import Answers
from webapp.web.http.exchange import Exchange


@contextmanager
def serving(app: WSGIApplication, listener: socket.socket) -> Iterator[None]:
    """Serve on another thread until the block ends."""
    runner = asyncio.Runner()
    loop = runner.get_loop()
    task = loop.create_task(_serve(app, listener))
    thread = threading.Thread(target=loop.run_until_complete, args=[asyncio.wait([task])])
    with listener, runner:
        thread.start()
        try:
            yield
        finally:
            loop.call_soon_threadsafe(task.cancel)
            thread.join()


async def _serve(app: WSGIApplication, listener: socket.socket) -> None:
    loop = asyncio.get_running_loop()
    admission = Admission(connections_allowed())
    answer = Answers(app).answer
    listener.setblocking(False)
    while True:
        await admission.make_room()
        try:
            connection, address = await loop.sock_accept(listener)
        except OSError:  # The client gave up, or the system has no open file to spare.
            await asyncio.sleep(0.01)
        else:
            admission.admit(Exchange(connection, address[0], admission).run(answer), connection)
