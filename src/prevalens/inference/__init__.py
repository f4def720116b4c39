"""Distributions, priors and the engines that fit them. No files and no report wording."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

import numpy


def _put_off(name: str) -> None:
    """Let one of NumPy's packages load when it is first used, and not when it is first named."""
    spec = None if f"numpy.{name}" in sys.modules else find_spec(f"numpy.{name}")
    if spec and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        sys.modules[spec.name] = module = module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(numpy, name, module)


# SciPy names all of NumPy as it loads. These, which few scenarios use, are much of start-up.
for _name in ("ctypeslib", "f2py", "fft", "ma", "polynomial", "random", "testing"):
    _put_off(_name)
