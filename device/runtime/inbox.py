"""The loop's inbox, in which any thread may put a message."""

import queue

from device.services.base import Message


class Stop:
    """Ends the loop."""


Inbox = queue.SimpleQueue[Message | Stop]
