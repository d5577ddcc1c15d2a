"""Unpacks on a second core while the first reads what has been unpacked."""

import queue
import threading
from collections.abc import Iterator
from itertools import islice

AT_ONCE = 12  # chunks taken before a thread is worth starting
AHEAD = 3


def read_ahead(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """The same chunks and the same error, in the same order."""
    yield from islice(chunks, AT_ONCE)
    waiting: queue.Queue[bytes | BaseException | None] = queue.Queue(AHEAD)
    abandoned = threading.Event()

    def produce() -> None:
        try:
            for chunk in chunks:
                waiting.put(chunk)
                if abandoned.is_set():
                    return
            waiting.put(None)
        except BaseException as error:
            waiting.put(error)

    threading.Thread(target=produce, daemon=True).start()
    try:
        while (item := waiting.get()) is not None:
            if isinstance(item, BaseException):
                raise item
            yield item
    finally:
        abandoned.set()
        while not waiting.empty():  # so that a blocked producer gets to see it
            waiting.get_nowait()
