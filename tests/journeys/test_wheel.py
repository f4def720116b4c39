"""The wheel holds all that a user needs: it is tried with the checkout out of reach."""

import os
import site
import subprocess
import sys
import zipfile
from pathlib import Path

from projects import prevalens

CHECKOUT = Path(__file__).parents[2]


def test_init_and_build_from_a_wheel(tmp_path):
    packing = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(packing, cwd=CHECKOUT, check=True, capture_output=True)
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        wheel.extractall(tmp_path / "installed")
    # -S skips the editable install's hook, so the libraries are found but the checkout is not.
    path = os.pathsep.join([str(tmp_path / "installed"), *site.getsitepackages()])
    command = [sys.executable, "-S", "-m", "prevalens"]
    for arguments in ("init demo", "init demo --example community", "build demo"):
        done = prevalens(
            *arguments.split(), command=command, env={"PYTHONPATH": path}, cwd=tmp_path
        )
        assert done.returncode == 0, done.stderr
    for kind in ("html", "json", "pdf", "docx"):
        assert (tmp_path / f"demo/site/survey.{kind}").stat().st_size > 1000
        assert (tmp_path / f"demo/site/community.{kind}").stat().st_size > 1000
