import pytest

pytest.register_assert_rewrite("properties.cases", "properties.twins")
