"""Builds the page into the wheel, so that an installed Cairn needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PAGE = "src/cairn/server/page"


class PageHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        build_data["artifacts"].append(f"/{PAGE}")
        from_source_archive = (root / "PKG-INFO").exists() and (root / PAGE).exists()
        # `make` builds the page of an editable install, and rebuilds it as it changes.
        if version == "editable" or from_source_archive:
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Cairn's page needs Node.js 20.19 or newer, with npm.")
        if not (root / "web/node_modules").exists():
            subprocess.run([npm, "ci"], cwd=root / "web", check=True)
        subprocess.run([npm, "run", "build"], cwd=root / "web", check=True)
