"""Bundles the page when Mazetrace is built or installed."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # It is run by its path, because the package's libraries are not installed yet.
        bundler = runpy.run_path(str(root / "webapp" / "page" / "bundler.py"))
        try:
            folder = bundler["bundle"](root)
        except bundler["BundleError"] as error:
            raise SystemExit(str(error)) from None  # pip then shows it with no traceback.
        if version == "editable":  # A checkout bundles again after each edit.
            needs = self.metadata.build.requires
            build_data["dependencies"] = [need for need in needs if need.startswith("deno")]
        else:
            build_data["force_include"][str(folder)] = "webapp/bundle"
