"""The build hook behind `HATCH_BUILD_HOOKS_ENABLE=1 pip install .`, which compiles the busiest modules with mypyc.

It works on a copy. Compiled files left in the clone would be imported in place of any source that is edited later.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Drawing needs libraries that a build does not install, and no compiled module calls it.
MYPY_SETTINGS = """\
[mypy]
no_site_packages = true
ignore_missing_imports = true
[mypy-gridrules.drawing.*,gridrules.mapmaking.geography.*]
follow_imports = skip
"""
# mypyc makes such a generator's items all at once, so rules could run that pure Python would never reach.
EAGER_GENERATOR = "Treating generator comprehension as list"


class CompiledBuild(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("an editable install runs the source, so it cannot be compiled")
        self._scratch = TemporaryDirectory()
        folder = Path(self._scratch.name)
        shutil.copytree(Path(self.root, "engine", "gridrules"), folder / "gridrules")
        (folder / "mypy.ini").write_text(MYPY_SETTINGS, encoding="utf-8")
        sources = [path for pattern in self.config["modules"] for path in sorted(folder.glob(f"gridrules/{pattern}"))]
        for path in sources:
            if b"cached_property" in path.read_bytes():
                raise RuntimeError(f"{path.name} cannot be compiled: its `cached_property` would remember nothing")
        _compile(folder, [path.relative_to(folder).as_posix() for path in sources])

        suffix = sysconfig.get_config_var("EXT_SUFFIX")
        built = [*folder.glob(f"*{suffix}"), *folder.glob(f"gridrules/**/*{suffix}")]
        build_data["force_include"] |= {str(path): path.relative_to(folder).as_posix() for path in built}
        build_data |= {"pure_python": False, "infer_tag": True}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def _compile(folder: Path, sources: list[str]) -> None:
    # Without debugging information it builds far sooner. Fused multiplications would round the bots' sums otherwise.
    usual = os.environ.get("CFLAGS", sysconfig.get_config_var("CFLAGS") or "")
    flags = f"{usual} -g0 -ffp-contract=off"
    environment = os.environ | {"MYPYC_OPT_LEVEL": "2", "MYPYC_DEBUG_LEVEL": "0", "CFLAGS": flags}
    command = [sys.executable, "-m", "mypyc", *sources]
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, errors="replace", check=False)
    said = result.stdout + result.stderr
    if result.returncode:
        raise RuntimeError(f"{said}\nmypyc could not compile gridrules. Is a C compiler installed?")
    if eager := [line for line in said.splitlines() if EAGER_GENERATOR in line]:
        raise RuntimeError("\n".join([*eager, "Write each as a list or a loop, so that both builds do the same."]))
