# ---- Kernels on vectors ----


def _coordinate_sum(x, z, measure):
    """For each pair of rows, the sum over coordinates of measure(x_i, z_i)."""
    total = np.zeros((len(x), len(z)))
    for xs, zs in zip(x.T, z.T):
        total += measure(xs[:, None], np.ascontiguousarray(zs))
    return total


def _squared_distances(x, z):
    """From differences: norms minus a dot product would lose every digit on large values."""
    return _coordinate_sum(x, z, lambda a, b: (a - b) ** 2)


def _linear_kernel(x, z, **_):
    return x @ z.T


def _poly_kernel(x, z, degree, gamma, c):
    return (gamma * (x @ z.T) + c) ** degree


def _gaussian_kernel(x, z, gamma, **_):
    return np.exp(-gamma * _squared_distances(x, z))


def _laplacian_kernel(x, z, gamma):
    return np.exp(-gamma * _coordinate_sum(x, z, lambda a, b: abs(a - b)))


def _matern_kernel(x, z, nu, length):
    r = np.minimum(np.sqrt(2 * nu * _squared_distances(x, z)) / length, 1000)
    return {0.5: 1, 1.5: 1 + r, 2.5: 1 + r + r**2 / 3}[nu] * np.exp(-r)


def _rq_kernel(x, z, alpha, length):
    return np.exp(-alpha * np.log1p(_squared_distances(x, z) / (2 * alpha) / length / length))


def _periodic_embed(row, period, **_):
    """Each value, wound round a unit circle."""
    angles = 2 * np.pi * (np.fmod(row, period) / period)
    return np.append(np.cos(angles), np.sin(angles))


def _periodic_kernel(x, z, length, **_):
    return np.exp(-_squared_distances(x, z) / 2 / length / length)


def _cosine_embed(row):
    return row / (math.hypot(*row) or 1)


_cosine_kernel = _linear_kernel


def _chi2_embed(row, **_):
    if (row < 0).any():
        raise _Fault("The χ² kernel needs numbers that are 0 or more, and this one is negative.", np.argmax(row < 0))
    return row


def _chi2_kernel(x, z, gamma):
    return np.exp(-gamma * _coordinate_sum(x, z, lambda a, b: (a - b) ** 2 / np.where(a + b > 0, a + b, 1)))


def _arccos_embed(row, order, layers):
    """The unit vector, then sqrt(k(x, x))."""
    size = np.float64(math.hypot(*row))
    for _ in range(int(layers) if size else 0):
        size = math.sqrt(3 if order == 2 else 1) * size**order
    return np.append(_cosine_embed(row), size)


def _arccos_kernel(x, z, order, layers):
    """Cho and Saul's, through 1 - cos(angle), which keeps the digits of a small angle."""
    versine = _squared_distances(x[:, :-1], z[:, :-1]) / 2
    for _ in range(int(layers)):
        half = np.clip(versine / 2, 0, 1)
        angle, cos, sin = 2 * np.arcsin(np.sqrt(half)), 1 - 2 * half, 2 * np.sqrt(half * (1 - half))
        if order == 0:
            versine = angle / np.pi
        elif order == 1:
            versine = 1 - (sin + (np.pi - angle) * cos) / np.pi
        else:
            versine = 1 - (3 * sin * cos + (np.pi - angle) * (1 + 2 * cos**2)) / (3 * np.pi)
    return np.outer(x[:, -1], z[:, -1]) * (1 - versine)


def _sigmoid_kernel(x, z, gamma, c):
    return np.tanh(gamma * (x @ z.T) + c)
