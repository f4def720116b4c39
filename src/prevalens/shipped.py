"""This copy of Prevalens: its version, and where its templates and examples are."""

from pathlib import Path

VERSION = "0.1.0"
PACKAGE = Path(__file__).parent


def _folder(in_wheel: str, in_checkout: str) -> Path:
    folder = PACKAGE / in_wheel
    return folder if folder.is_dir() else PACKAGE.parents[1] / in_checkout


TEMPLATES = _folder("templates", "templates")
EXAMPLES = _folder("examples", "scenarios")
