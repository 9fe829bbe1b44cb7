"""What the peers share: the clock, peak memory and the data."""

import multiprocessing
import os
import re
import resource
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pandas as pd

THREADS = int(os.environ["OMP_NUM_THREADS"])
cost = {}


def peak_of(pid):
    """Peak resident bytes, on Linux. There ru_maxrss starts from the parent's size, so it will not do."""
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


def peak_bytes():
    """Of this process and, on Linux, its worker processes."""
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return sum(peak_of(each.pid) for each in [multiprocessing.current_process(), *multiprocessing.active_children()])


@contextmanager
def timed():
    started = time.perf_counter()
    yield
    cost.update(seconds=time.perf_counter() - started, peakBytes=peak_bytes())


def load(file):
    """Features and target, and the folds if the file has them."""
    table = pd.read_csv(file)
    others = [table.pop(name).to_numpy() for name in ("y", "fold") if name in table]
    return table.to_numpy(dtype=float).copy(order="C"), *others
