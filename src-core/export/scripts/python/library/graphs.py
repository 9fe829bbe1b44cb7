# ---- Kernels on graphs ----


def _graph_in(cells, most_nodes):
    """Each node's label and its neighbours. The cells are edges, such as 0-1 1-2, and perhaps the nodes' labels."""
    is_labelled = len(cells) == 2
    labels = dict(enumerate(_items(unicodedata.normalize("NFC", cells[1])))) if is_labelled else {}
    neighbours = collections.defaultdict(set)
    for item in _items(cells[0]):
        if not re.fullmatch(r"[0-9]{1,15}(-[0-9]{1,15})?", item):
            raise _Fault(f"{_quote(item)} is not an edge. Write edges as in 0-1 1-2.", 0)
        ends = [int(end) for end in item.split("-")]
        for node in ends:
            if is_labelled and node not in labels:
                cause = f"the row has {_counted(len(labels), 'label')}, and nodes count from 0."
                raise _Fault(f"node {node} has no label: {cause}", 1)
            labels.setdefault(node, "")
        for node, other in itertools.permutations(ends, 2):
            neighbours[node].add(other)
    if len(labels) > most_nodes:
        raise _Fault(f"the graph has {len(labels):,} nodes, and this kernel takes at most {most_nodes:,} nodes.", 0)
    return labels, neighbours


_SUBTREE_NUMBERS = {}


def _wl_embed(cells, depth, normalize):
    """Each round labels a node by its label together with its neighbours' labels."""
    labels, neighbours = _graph_in(cells, 100_000)
    parts = list(labels.values())
    for _ in range(int(depth)):
        subtrees = {node: (own, *sorted(labels[other] for other in neighbours[node])) for node, own in labels.items()}
        labels = {node: _SUBTREE_NUMBERS.setdefault(tree, len(_SUBTREE_NUMBERS)) for node, tree in subtrees.items()}
        parts += labels.values()
    return _counts(parts, normalize)


_wl_kernel = _count_products


def _shortest_path_embed(cells, normalize):
    """Each connected pair of nodes counts for its two labels and its distance."""
    labels, neighbours = _graph_in(cells, 500)
    parts = []
    for start in labels:
        distances, queue = {start: 0}, [start]
        for node in queue:
            if node > start:
                parts.append((*sorted([labels[start], labels[node]]), distances[node]))
            for other in neighbours[node] - distances.keys():
                distances[other] = distances[node] + 1
                queue.append(other)
    return _counts(parts, normalize)


_shortest_path_kernel = _count_products
