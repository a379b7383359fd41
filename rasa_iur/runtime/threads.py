"""How many threads one process may use."""

import joblib

_MOST_USEFUL = 4  # one message's products are too small to keep more busy


def default_threads(processes: int = 1) -> int:
    """An equal share of the cores, counting affinity masks and container quotas."""
    return max(1, min(_MOST_USEFUL, joblib.cpu_count() // max(1, processes)))
