# ---- Kernels on strings ----


def _counts(parts, normalize):
    counts = collections.Counter(parts)
    length = math.sqrt(sum(count**2 for count in counts.values())) if normalize else 1
    return {part: count / length for part, count in counts.items()}


def _count_products(x, z, **_):
    """The sum over parts of count(x) count(z), through an index from each part to the rows of z that have it."""
    if z.postings is None:
        found = collections.defaultdict(list)
        for at, counts in enumerate(z):
            for part, count in counts.items():
                found[part].append((at, count))
        z.postings = {part: [np.array(side) for side in zip(*pairs)] for part, pairs in found.items()}
    total = np.zeros((len(x), len(z)))
    for line, counts in zip(total, x):
        for part, count in counts.items():
            if part in z.postings:
                rows, others = z.postings[part]
                line[rows] += count * others
    return total


def _runs(items, length):
    return [items[start : start + length] for start in range(len(items) - length + 1)]


def _characters(cells):
    return unicodedata.normalize("NFC", "".join(cells))


def _spectrum_embed(cells, k, normalize):
    return _counts(_runs(_characters(cells), int(k)), normalize)


_spectrum_kernel = _count_products


def _ngrams_embed(cells, n, normalize):
    """A word is a run of letters, marks and digits."""
    text = unicodedata.normalize("NFC", " ".join(cells)).lower()
    pieces = itertools.groupby(text, lambda character: unicodedata.category(character)[0] in "LMN")
    words = tuple("".join(piece) for is_word, piece in pieces if is_word)
    return _counts([phrase for length in range(int(n)) for phrase in _runs(words, length + 1)], normalize)


_ngrams_kernel = _count_products


def _gap_weighted(codes, others, k, decay):
    """Lodhi's recurrence without its factor decay^2k, for one string against a matrix of strings padded with -1."""
    total, reached = np.zeros(len(others)), np.zeros((int(k) - 1, *others.shape))
    for code in codes:
        matches = others == code
        ending = np.concatenate([[matches], reached * matches])
        total += ending[-1].sum(axis=1)
        # Decayed running sums along each string, by doubling.
        running, step = ending[:-1], 1
        while step < others.shape[1]:
            running[..., step:] += decay**step * running[..., :-step]
            step *= 2
        reached *= decay
        reached[..., 1:] += running[..., :-1]
    return total


def _subsequence_embed(cells, k, decay, normalize):
    """The row's own factor, and its characters."""
    codes = [ord(character) for character in _characters(cells)]
    if len(codes) > 1000:
        cause = f"there are {len(codes):,} characters, and the subsequence kernel takes at most 1,000."
        raise _row_fault(cells, cause)
    if not normalize:
        return decay**k, codes
    return (0 if len(codes) < k else _gap_weighted(codes, np.array([codes]), k, decay)[0] ** -0.5), codes


def _subsequence_kernel(x, z, k, decay, **_):
    longest = max(len(codes) for _, codes in z)
    others = np.array([codes + [-1] * (longest - len(codes)) for _, codes in z])
    values = np.array([factor * _gap_weighted(codes, others, k, decay) for factor, codes in x])
    return values * [factor for factor, _ in z]
