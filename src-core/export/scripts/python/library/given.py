# ---- A given kernel matrix ----


def _scramble(bits):
    bits &= 0xFFFFFFFF
    bits = (bits ^ bits >> 16) * 0x85EBCA6B & 0xFFFFFFFF
    bits = (bits ^ bits >> 13) * 0xC2B2AE35 & 0xFFFFFFFF
    return bits ^ bits >> 16


def _row_key(row):
    """The hash by which Mercer knows a row of the training matrix."""
    words = (row + 0.0).astype("<f8").view("<u4").tolist()
    low, high = 0x243F6A88 ^ len(words), 0x13198A2E
    for word in words:
        low = _scramble((low ^ word) + high)
        high = _scramble(high + low + 0x9E3779B9)
    return 2**52 + (high >> 12) * 2**32 + _scramble(low + high)


def _precomputed_embed(row, keys):
    """Its kernel values, then its place in the training matrix, from 1, or 0 if it is new. A stored row has both."""
    if len(row) > len(keys):
        return row
    if np.isnan(row).any():
        raise _Fault("a kernel value is missing.", np.argmax(np.isnan(row)))
    return np.append(row, np.max(np.flatnonzero(keys == _row_key(row)) + 1, initial=0))


def _precomputed_kernel(x, z, **_):
    """The mean makes a matrix that was rounded unevenly symmetric."""
    i, j = x[:, -1].astype(int) - 1, z[:, -1].astype(int) - 1
    if (j < 0).any():
        raise ValueError("This needs the kernel value of a new row with itself, which a precomputed matrix does not hold.")
    return np.where(i[:, None] < 0, x[:, j], (x[:, j] + z[:, i].T) / 2)
