"""Gaussian SVMs in scikit-learn, oneDAL and LIBSVM. A fit's answer is the dual objective, summed over pairs."""

import itertools
import logging
import pickle
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import numpy as np
from sklearn.datasets import dump_svmlight_file
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from measure import THREADS, cost, load, peak_of, timed

CACHE_MB = 4000
BLOCK_ROWS = 500


@contextmanager
def in_onedal():
    """Fails unless oneDAL did the work: sklearnex falls back to scikit-learn with no more than a log line."""
    import sklearnex  # noqa: F401 (sets its logger up)

    messages = []
    logger = logging.getLogger("sklearnex")
    logger.setLevel(logging.INFO)
    logger.addFilter(lambda record: messages.append(record.getMessage()))
    yield
    if not any("running accelerated" in text for text in messages) or any("fallback" in text for text in messages):
        raise RuntimeError(f"oneDAL was not used: {messages}")


def dual_objective(machine, gamma):
    """Σ α − ½ Σ αᵢ αⱼ yᵢ yⱼ k(xᵢ, xⱼ). Class i's coefficients against j are in row j − 1, and j's in row i."""
    ends = np.cumsum(machine.n_support_)
    own = [slice(end - count, end) for end, count in zip(ends, machine.n_support_)]
    total = 0
    for i, j in itertools.combinations(range(len(own)), 2):
        weights = np.concatenate([machine.dual_coef_[j - 1, own[i]], machine.dual_coef_[i, own[j]]])
        vectors = np.concatenate([machine.support_vectors_[own[i]], machine.support_vectors_[own[j]]])
        vectors, weights = vectors[weights != 0], weights[weights != 0]
        total += np.abs(weights).sum()
        for first in range(0, len(weights), BLOCK_ROWS):
            block = slice(first, first + BLOCK_ROWS)
            total -= weights[block] @ rbf_kernel(vectors[block], vectors, gamma=gamma) @ weights / 2
    return total


def fit(file, C, gamma, model, onedal=False):
    x, y = load(file)
    classes, codes = np.unique(y, return_inverse=True)
    if onedal:
        from sklearnex.svm import SVC as OneDalSVC
    options = {"C": C, "gamma": gamma, "cache_size": CACHE_MB}
    machine = OneDalSVC(**options, n_jobs=THREADS) if onedal else SVC(**options)
    scaler = StandardScaler()
    with in_onedal() if onedal else nullcontext(), timed():
        machine.fit(scaler.fit_transform(x), codes)
    Path(model).write_bytes(pickle.dumps((scaler, machine, classes)))
    return [dual_objective(machine, gamma)]


def predict(file, model, onedal=False):
    x, _ = load(file)
    scaler, machine, classes = pickle.loads(Path(model).read_bytes())
    with in_onedal() if onedal else nullcontext(), timed():
        codes = machine.predict(scaler.transform(x))
    return classes[codes]


def watch_memory(process):
    """A peak cannot be read once its process has gone, so it is read as the process runs."""
    with suppress(OSError, TypeError):
        while process.poll() is None:
            cost["peakBytes"] = peak_of(process.pid)
            time.sleep(0.05)


def libsvm(file, C, gamma):
    """Times svm-train whole. The kernel ignores a shift, so columns are not centred and zeros stay sparse."""
    x, y = load(file)
    sparse = f"{file}.libsvm"
    scaled = StandardScaler(with_mean=False).fit_transform(x)
    dump_svmlight_file(scaled, np.unique(y, return_inverse=True)[1], sparse, zero_based=False)
    command = [Path(sys.executable).with_name("svm-train"), "-c", C, "-g", gamma, "-m", CACHE_MB, sparse, f"{sparse}.model"]
    started = time.perf_counter()
    process = subprocess.Popen(map(str, command), stdout=subprocess.PIPE, text=True)
    threading.Thread(target=watch_memory, args=[process]).start()
    output, _ = process.communicate()
    cost["seconds"] = time.perf_counter() - started
    if process.returncode != 0:
        raise RuntimeError(f"svm-train failed: {output}")
    return [-sum(map(float, re.findall(r"obj = ([^,]+),", output)))]
