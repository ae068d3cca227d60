import logging

import pytest


@pytest.fixture(autouse=True)
def no_swallowed_faults(caplog):
    """The product logs a fault in a check and carries on; a test must not."""
    yield
    faults = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR and record.exc_info]
    if faults:
        raise faults[0].exc_info[1]
