# ---- Intervals ----


def _around(means, radius):
    return np.column_stack([means - radius, means + radius])


def _conformal_bounds(means, basis, points):
    return _around(means, INTERVALS["radius"])


def _count_bounds(means, basis, points):
    """A count's variance is its mean."""
    return np.maximum(_around(means, INTERVALS["radius"] * np.sqrt(means)), 0)


@functools.lru_cache(maxsize=None)
def _whitener():
    """The inverse of the Cholesky factor of K + noise I."""
    covariance = _kernel(KERNEL, _stored(), _stored()) + INTERVALS["noise"] * np.eye(_stored().count)
    return np.linalg.inv(np.linalg.cholesky(covariance))


def _posterior_bounds(means, basis, points):
    """The variance is k(x, x) - k' inv(K + noise I) k + noise."""
    explained = ((basis @ _whitener().T) ** 2).sum(axis=1)
    variances = np.maximum(_diagonal(KERNEL, points) - explained, 0) + INTERVALS["noise"]
    return _around(means, INTERVALS["deviations"] * np.sqrt(variances))
