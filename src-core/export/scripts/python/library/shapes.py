# ---- Kernels on curves, angles and rankings ----


def _differenced(row, order, points):
    """A curve's derivative of this order, on so many points, scaled so that a squared distance is a mean."""
    curve = _numbers_in(row)
    if len(curve) <= order:
        raise _row_fault(row, f"this kernel needs a curve of at least {_counted(order + 1, 'point')}.")
    if len(curve) != points:
        curve = np.interp(np.arange(points) * (len(curve) - 1) / max(1, points - 1), np.arange(len(curve)), curve)
    for _ in range(order):
        curve = np.diff(curve) * (points - 1)
    return curve / math.sqrt(len(curve))


def _l2_embed(row, points, **_):
    return _differenced(row, 0, points)


_l2_kernel = _gaussian_kernel


def _derivative_embed(row, points, **_):
    return _differenced(row, 1, points)


_derivative_kernel = _gaussian_kernel


def _curvature_embed(row, points, **_):
    return _differenced(row, 2, points)


_curvature_kernel = _gaussian_kernel


_circle_embed = _periodic_embed


def _circle_kernel(x, z, kappa, **_):
    return _gaussian_kernel(x, z, kappa / 2)


def _pair_signs(row, items):
    """1 or -1 for each pair of items, by which is ranked first."""
    ranks = _exactly(row, items, "rank")
    first, count = 0 if 0 in ranks else 1, len(ranks)
    if absent := set(range(first, first + count)) - set(ranks):
        rule = f"A ranking has each of {first} to {first + count - 1} once."
        raise _row_fault(row, f"no item has rank {min(absent)}. {rule}")
    i, j = np.triu_indices(count, 1)
    return np.sign(ranks[j] - ranks[i])


_kendall_embed = _pair_signs


def _kendall_kernel(x, z, **_):
    return x @ z.T / x.shape[1]


def _mallows_embed(row, items, **_):
    return _pair_signs(row, items)


def _mallows_kernel(x, z, gamma, **_):
    discordant = (x.shape[1] - x @ z.T) / 2
    return np.exp(-gamma * discordant)
