# ---- Kernels on lists of numbers ----


def _row_fault(row, cause):
    """It names the column if there is only one."""
    return _Fault(cause, 0 if len(row) == 1 else None)


def _items(cell):
    return re.findall(r"[^\s,;\[\]()]+", cell)


def _numbers_in(row):
    """A run of number columns, or else the numbers written in the cells."""
    if isinstance(row, np.ndarray):
        return row
    found = []
    for feature, cell in enumerate(row):
        for item in _items(cell):
            is_decimal = item.isascii() and _PLAIN["."].fullmatch(item)
            if not is_decimal or abs(float(item)) > 1e100:
                cause = "is too large to compute with" if is_decimal else "is not a number"
                raise _Fault(f"{_quote(item)} {cause}. Write numbers with spaces between them.", feature)
            found.append(float(item))
    if not found:
        raise _row_fault(row, "there are no numbers. Fill it in, or leave the row out.")
    return np.array(found)


def _exactly(row, count, noun):
    found = _numbers_in(row)
    if len(found) != count:
        raise _row_fault(row, f"there should be {_counted(int(count), noun)}, not {len(found)}.")
    return found


def _hellinger_embed(row, bins):
    counts = _exactly(row, bins, "bin")
    if (counts < 0).any():
        at = np.argmax(counts < 0)
        raise _row_fault(row, f"bin {at + 1} holds {counts[at]:.15g}, but a count cannot be negative.")
    if not counts.any():
        raise _row_fault(row, "every bin holds 0, so it is not a distribution.")
    return np.sqrt(counts / counts.sum())


_hellinger_kernel = _linear_kernel


def _mean_embedding_embed(row, **_):
    draws = _numbers_in(row).tolist()
    if len(draws) > 2000:
        raise _row_fault(row, f"there are {len(draws):,} numbers, and the mean embedding takes at most 2,000.")
    return draws


def _mean_embedding_kernel(x, z, gamma):
    """The mean of a Gaussian kernel over every pair of draws."""
    pooled, sizes = np.concatenate(z), np.array([len(draws) for draws in z])
    means = (sum(np.exp(-gamma * (pooled - draw) ** 2) for draw in draws) / len(draws) for draws in x)
    return np.array([np.add.reduceat(mean, np.cumsum(sizes) - sizes) / sizes for mean in means])
