"""OpenBLAS, through NumPy and SciPy, timed when warm. The answers are those of mercer/linear-algebra.ts."""

import numpy as np
import scipy.linalg
from threadpoolctl import threadpool_info

from measure import timed


def timed_when_warm(work):
    libraries = {library["internal_api"] for library in threadpool_info() if library["user_api"] == "blas"}
    if libraries != {"openblas"}:
        raise RuntimeError(f"This Python's BLAS is {libraries}, not OpenBLAS.")
    work()
    with timed():
        return work()


def matrix_of(size):
    return scipy.linalg.toeplitz(1 / (1 + np.arange(size)))


def product(size):
    # Two copies, or NumPy would see the symmetry and do half the work.
    a, b, out = matrix_of(size), matrix_of(size), np.empty((size, size))
    return timed_when_warm(lambda: np.matmul(a, b.T, out=out)).sum(axis=1)


def cholesky(size):
    # In place and in column order, so that nothing is copied.
    copies = [matrix_of(size).T for _ in range(2)]
    factor, _ = timed_when_warm(lambda: scipy.linalg.lapack.dpotrf(copies.pop(), lower=True, clean=False, overwrite_a=True))
    return factor.diagonal()
