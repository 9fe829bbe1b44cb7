# ---- Kernels made of kernels ----


def _sum_node(node, x, z):
    return sum(_kernel(part, x, z) for part in node["parts"])


def _product_node(node, x, z):
    return math.prod(_kernel(part, x, z) for part in node["parts"])


def _scaled_node(node, x, z):
    return float(node["factor"]) * _kernel(node["of"], x, z)


def _power_node(node, x, z):
    return _kernel(node["of"], x, z) ** node["exponent"]


def _diagonal(node, points):
    """k(x, x) for each point."""
    key = ("diagonal", id(node))
    if key not in points.known:
        alone = (_Points([rows[at : at + 1] for rows in points.inputs], [name]) for at, name in enumerate(points.places))
        points.known[key] = np.array([_kernel(node, point, point)[0, 0] for point in alone])
    return points.known[key]


def _inverse_roots(squares):
    return np.where(squares > 0, 1 / np.sqrt(squares), 0)


def _normalize_node(node, x, z):
    """k(x, z) / sqrt(k(x, x) k(z, z)), or 0 for a row of no length."""
    left, right = (_inverse_roots(_diagonal(node["of"], points)) for points in (x, z))
    return _kernel(node["of"], x, z) * left[:, None] * right
