"""Records what scikit-learn and NumPy answer for Platt scaling and pairwise coupling."""

import numpy as np
from sklearn.calibration import _sigmoid_calibration

from record import record

rng = np.random.default_rng(0)


def sigmoid_case(rows, share, gap, weighted):
    positive = (np.arange(rows) < share * rows).astype(int)
    scores = np.round(gap * (positive - 0.5) + rng.normal(size=rows) * 0.7 + 0.3, 3)
    weights = np.where(positive, 1 / share, 1 / (1 - share)) if weighted else np.ones(rows)
    a, b = _sigmoid_calibration(scores, positive)
    if weighted:
        # scikit-learn would weight the counts in Platt's targets too, so minimise that loss directly.
        high, low = (positive.sum() + 1) / (positive.sum() + 2), 1 / (rows - positive.sum() + 2)
        x, t, w = np.c_[scores, np.ones(rows)], np.where(positive, high, low), np.zeros(2)
        for _ in range(50):
            p = 1 / (1 + np.exp(-x @ w))
            w -= np.linalg.solve(x.T * (weights * p * (1 - p)) @ x, x.T @ (weights * (p - t)))
        a, b = -w
    data = {"scores": scores.tolist(), "positive": positive.tolist(), "weights": weights.tolist()}
    return {"kind": "sigmoid", **data, "slope": -a, "offset": -b}


def coupling_case(count, scale):
    """Solves Wu, Lin and Weng's bordered system [Q 1; 1ᵀ 0] [p; b] = [0; 1]."""
    first, second = np.triu_indices(count, 1)
    scores = np.round(rng.normal(size=len(first)) * scale, 3)
    r = np.zeros((count, count))
    r[second, first] = np.clip(1 / (1 + np.exp(-(2 * scores + 0.25))), 1e-7, 1 - 1e-7)
    r[first, second] = 1 - r[second, first]
    q = np.diag((r**2).sum(axis=0)) - r * r.T
    ones = np.ones((count, 1))
    p = np.linalg.solve(np.block([[q, ones], [ones.T, np.zeros((1, 1))]]), np.eye(count + 1)[count])
    return {"kind": "coupling", "scores": scores.tolist(), "probabilities": p[:count].tolist()}


if __name__ == "__main__":
    sigmoids = [(40, 0.5, 1, False), (40, 0.2, 2, False), (6, 0.5, 9, False), (40, 0.2, 1.5, True)]
    couplings = [(count, scale) for count in [3, 4, 7] for scale in [0.5, 20]]
    record("probabilities", [sigmoid_case(*p) for p in sigmoids] + [coupling_case(*p) for p in couplings])
