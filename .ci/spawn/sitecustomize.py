"""With this folder on PYTHONPATH, every Python starts its workers as on Windows and macOS, and never forks."""

import multiprocessing
from functools import partial

multiprocessing.set_start_method("spawn")
# A test may still choose a way of its own.
multiprocessing.set_start_method = partial(multiprocessing.set_start_method, force=True)
