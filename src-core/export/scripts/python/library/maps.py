# ---- Feature maps ----


_monomials_kernel = _poly_kernel


def _taylor_kernel(x, z, degree, gamma):
    """The inner product of the features: exp(-gamma (|x|^2 + |z|^2)) times the series of exp(2 gamma x.z)."""
    total = term = np.outer(np.exp(-gamma * (x**2).sum(axis=1)), np.exp(-gamma * (z**2).sum(axis=1)))
    products = 2 * gamma * (x @ z.T)
    for j in range(1, int(degree) + 1):
        term = term * products / j
        total = total + term
    return total


def _fourier_embed(row, harmonics, period, smoothness):
    """Whole periods go first, so that a timestamp makes a small angle."""
    j = np.arange(1, harmonics + 1)[:, None]
    angles = j * (2 * np.pi * (row / period % 1))
    return np.append(1, [j**-smoothness * np.cos(angles), j**-smoothness * np.sin(angles)])


_fourier_kernel = _linear_kernel


def _haar_embed(row, levels, radius, **_):
    """The cell that each value falls in."""
    return np.clip(np.floor((row + radius) / (2 * radius) * 2**levels), 0, 2**levels - 1).astype(int)


def _haar_kernel(x, z, levels, smoothness, **_):
    """Two values share a wavelet if they lie in one interval, with opposite signs if in different halves."""
    total = np.ones((len(x), len(z)))
    for xs, zs in zip(x.T, z.T):
        for level in range(int(levels)):
            apart = np.bitwise_xor.outer(xs, zs) >> (int(levels) - level - 1)
            total += 2 ** (level * (1 - 2 * smoothness)) * ((apart == 0) * 1.0 - (apart == 1))
    return total


def _rff_embed(row, frequencies, phases, **_):
    return np.sqrt(2 / len(phases)) * np.cos(frequencies.reshape(len(phases), -1) @ row + phases)


_rff_kernel = _linear_kernel
