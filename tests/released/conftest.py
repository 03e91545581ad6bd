# test_released.py runs these files, and knows which of their results are promised.
collect_ignore_glob = ["*.yaml"]
