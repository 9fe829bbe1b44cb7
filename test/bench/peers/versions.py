"""Names the peers' versions. It runs first, so a missing peer is found before any long job."""

import ctypes
import sys
from importlib.metadata import version
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_info


def describe():
    packages = [f"{name} {version(name)}" for name in ("scikit-learn", "scikit-learn-intelex", "scipy")]
    blas = {f"{each['internal_api']} {each['version']}" for each in threadpool_info() if each["user_api"] == "blas"}
    libraries = (Path(sys.prefix) / "lib").glob("libsvm.*")
    libsvm = {f"LIBSVM {ctypes.c_int.in_dll(ctypes.CDLL(path), 'libsvm_version').value / 100}" for path in libraries}
    return [*packages, f"numpy {np.__version__}", *blas, *libsvm]
