"""Builds the page into the wheel, so that an installed Wardroom needs no Node."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageBuildHook(BuildHookInterface):
    """Works on a copy of web/, so a wheel never takes a stale page or disturbs a checkout in use."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="wardroom-page-")
        if version == "editable":  # serves the page that `make run` builds in the checkout
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Wardroom from source needs Node.js 20.19 or newer, with npm on PATH.")
        web, page = Path(self._scratch.name, "web"), Path(self._scratch.name, "page")
        shutil.copytree(Path(self.root, "web"), web, ignore=shutil.ignore_patterns("node_modules"))
        for name in ("docs", "src"):  # the rulebook's source, and the data files that it links to
            skipped = shutil.ignore_patterns("__pycache__", "static")
            shutil.copytree(Path(self.root, name), web.with_name(name), ignore=skipped)
        for step in (
            ["ci", "--include=dev", "--prefer-offline"],
            ["run", "build", "--", "--outDir", str(page)],
        ):
            if subprocess.run([npm, *step], cwd=web).returncode != 0:
                raise SystemExit(f"Could not build the page: `npm {step[0]}` failed, as shown above.")
        build_data["force_include"][str(page)] = "wardroom/server/static"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
