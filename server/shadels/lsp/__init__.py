"""The only layer that knows pygls and lsprotocol."""

# First, so that they are imported in the ordinary way.
import concurrent.futures  # noqa: F401
import logging  # noqa: F401

import pygls.lsp  # noqa: F401

from shadels.lazily import import_lazily

# These import asyncio, for transports and handlers that we do not use.
import_lazily(
    "pygls.protocol.json_rpc", "pygls.protocol.language_server", "pygls.server", "pygls.io_", "pygls.progress"
)
