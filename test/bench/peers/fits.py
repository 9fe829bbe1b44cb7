"""scikit-learn's other fits. Each answers with its predictions for the rows of `test`. Its alpha is nλ."""

import numpy as np
import scipy.linalg
from sklearn.kernel_approximation import Nystroem
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from measure import load, timed

BLOCK_ROWS = 10_000


def fit(file, test, steps_for_rows):
    x, y = load(file)
    pipeline = make_pipeline(StandardScaler(), *steps_for_rows(len(y)))
    with timed():
        pipeline.fit(x, y)
    return pipeline.predict(load(test)[0])


def kernel_ridge(file, test, gamma, penalty):
    return fit(file, test, lambda rows: [KernelRidge(rows * penalty, kernel="rbf", gamma=gamma)])


def ridge(file, test, penalty):
    return fit(file, test, lambda rows: [Ridge(rows * penalty)])


def linear_svm(file, test, C):
    """At LIBLINEAR's own tolerance for this solver; scikit-learn's default of 1e-4 is far slower."""
    return fit(file, test, lambda _: [LinearSVC(C=C, loss="hinge", tol=0.1, random_state=0)])


def nystroem(file, test, gamma, penalty, centers):
    steps = lambda rows: [Nystroem(gamma=gamma, n_components=centers, random_state=0), Ridge(rows * penalty, copy_X=False)]
    return fit(file, test, steps)


def nystroem_in_blocks(file, test, gamma, penalty, centers):
    """The same model, with Ridge's normal equations summed over blocks: a million rows of features take 8 GB a copy."""
    x, y = load(file)
    rows = len(y)
    features = make_pipeline(StandardScaler(), Nystroem(gamma=gamma, n_components=centers, random_state=0))
    with timed():
        features.fit(x)
        centred = y - y.mean()
        gram, moment, mean = 0, 0, 0
        for first in range(0, rows, BLOCK_ROWS):
            block = features.transform(x[first : first + BLOCK_ROWS])
            gram += block.T @ block
            moment += block.T @ centred[first : first + BLOCK_ROWS]
            mean += block.sum(axis=0) / rows
        system = gram - rows * np.outer(mean, mean) + rows * penalty * np.eye(centers)
        weights = scipy.linalg.solve(system, moment, assume_a="pos")
    return (features.transform(load(test)[0]) - mean) @ weights + y.mean()
