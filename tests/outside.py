"""What some tests need from outside the project. CI must have it; elsewhere they are skipped."""

import importlib
import os
import shutil

import pytest


def _lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def required(module):
    try:
        return importlib.import_module(module)
    except ImportError:
        _lacking(module)


def launch_browser(playwright):
    """Chromium, kept from reaching for anything but the page that it is given."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    quiet = ("background-networking", "component-update", "sync", "quic")
    return playwright.chromium.launch(
        executable_path=next(found, None) or _lacking("Chromium"),
        args=[f"--disable-{feature}" for feature in quiet],
    )
