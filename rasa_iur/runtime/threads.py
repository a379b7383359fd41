"""How many threads one process may use."""

import joblib

_MOST_USEFUL = 4  # one message's products are too small to keep more busy


def cores() -> int:
    """Affinity masks and container quotas count."""
    return int(joblib.cpu_count())


def default_threads(processes: int = 1) -> int:
    """An equal share of the cores."""
    return max(1, min(_MOST_USEFUL, cores() // max(1, processes)))
