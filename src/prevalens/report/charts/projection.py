"""From longitude and latitude to a flat map on which equal areas look equal.

Snyder (1987), Map Projections: A Working Manual, chapter 24; and Šavrič, Patterson and Jenny
(2019), The Equal Earth map projection, International Journal of GIS 33(3).
"""

import numpy as np

from prevalens.inference.distribution import Array

_WORLDWIDE = np.radians(200)


def project(degrees: Array) -> Array:
    """Points (n, 2) in radii of the Earth, east and north of the middle of the map.

    A country or continent gets Lambert's azimuthal projection, and the world Equal Earth.
    """
    longitude, latitude = np.radians(degrees).T
    middle, width = _narrowest_arc(longitude)
    if width > _WORLDWIDE:
        centre = (longitude.min() + longitude.max()) / 2  # the seam stays where the file has it
        return _equal_earth(longitude - centre, latitude)
    return _azimuthal(longitude - middle, latitude, (latitude.min() + latitude.max()) / 2)


def _narrowest_arc(longitude: Array) -> tuple[float, float]:
    """The middle and width of the map, which may lie across the 180th meridian."""
    around = np.unique(longitude.round(4) % (2 * np.pi))
    gaps = np.diff(around, append=around[0] + 2 * np.pi)
    width = 2 * np.pi - gaps.max()
    return float(around[gaps.argmax()] - width / 2), float(width)


def _azimuthal(east: Array, latitude: Array, centre: float) -> Array:
    sine, cosine = np.sin(latitude), np.cos(latitude)
    towards = cosine * np.cos(east)
    nearness = np.sin(centre) * sine + np.cos(centre) * towards
    scale = np.sqrt(2 / np.maximum(1 + nearness, 1e-6))
    north = np.cos(centre) * sine - np.sin(centre) * towards
    return np.column_stack([scale * cosine * np.sin(east), scale * north])


def _equal_earth(east: Array, latitude: Array) -> Array:
    height = np.polynomial.Polynomial([0, 1.340264, 0, -0.081106, 0, 0, 0, 0.000893, 0, 0.003796])
    angle = np.arcsin(np.sqrt(3) / 2 * np.sin(latitude))
    across = 2 / np.sqrt(3) * east * np.cos(angle) / height.deriv()(angle)
    return np.column_stack([across, height(angle)])
