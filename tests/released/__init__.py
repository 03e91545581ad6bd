import pytest

pytest.register_assert_rewrite("released.position", "released.program")
