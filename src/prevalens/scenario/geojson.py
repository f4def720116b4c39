"""The named shapes in a GeoJSON file (RFC 7946)."""

import hashlib
import json
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from prevalens.scenario.files import decode, read_bytes, unreadable
from prevalens.scenario.spelling import fold, listed, nearest, one_line, quoted, suggestion

MOST_MEGABYTES = 50
MOST_SHAPES = 10_000
_EXPORT = "Export the map as GeoJSON in WGS 84 (EPSG:4326), from QGIS or mapshaper.org."


class Ring(NamedTuple):
    """A closed line, as longitude and latitude in turn, packed as doubles."""

    degrees: bytes
    is_hole: bool


class Feature(NamedTuple):
    properties: dict[str, str]
    rings: tuple[Ring, ...]


@dataclass(frozen=True)
class Boundaries:
    """A map's shapes, named as the data name them. Its `digest` stands for all the rings."""

    names: tuple[str, ...]
    digest: str
    rings: tuple[tuple[Ring, ...], ...] = field(repr=False, compare=False)


def read_boundaries(path: Path, name: str, areas: Sequence[str]) -> Boundaries:
    """The shapes, joined where they share a value of the property `name`.

    Raises InputError for a fault in the file, and ValueError if it does not suit these areas.
    """
    content = read_bytes(path, MOST_MEGABYTES)
    features = _features(path, content)
    keys = list(dict.fromkeys(key for feature in features for key in feature.properties))
    key = name if name in keys else next((key for key in keys if fold(key) == fold(name)), None)
    if key is None:
        fix = suggestion(name, keys) if keys else "Export it again with its table of names."
        fix = _better_property(features, keys, areas) or fix
        raise ValueError(f"The shapes in {path.name} have no property {quoted(name)}. {fix}")

    spelling = {fold(area): area for area in areas}
    shapes: dict[str, list[Ring]] = defaultdict(list)
    for properties, rings in features:
        label = properties.get(key, "")
        shapes[spelling.setdefault(fold(label), label)] += rings
    if lacking := [area for area in areas if area not in shapes]:
        spare = sorted(shapes.keys() - {"", *areas})
        fix = _better_property(features, keys, areas) or _respelling(lacking, spare)
        missing = listed(map(quoted, lacking))
        raise ValueError(f"{path.name} has no shape whose {quoted(key)} is {missing}. {fix}")
    digest = hashlib.sha256(content + key.encode(errors="replace")).hexdigest()
    return Boundaries(tuple(shapes), digest, tuple(map(tuple, shapes.values())))


def _better_property(features: Sequence[Feature], keys: list[str], areas: Sequence[str]) -> str:
    wanted = set(map(fold, areas))
    for key in keys[:200] if areas else ():
        if wanted <= {fold(feature.properties.get(key, "")) for feature in features}:
            return f'Every area is named in {quoted(key)}: give that as the map\'s "name".'
    return ""


def _respelling(lacking: list[str], spare: list[str]) -> str:
    near = {area: match for area in lacking[:12] if (match := nearest(area, spare, cutoff=0.5))}
    pairs = ", ".join(f"{quoted(match)} for {quoted(area)}" for area, match in near.items())
    hint = f"The nearest spelling is {pairs}. " if near else ""
    if spare and not near:
        hint = f"Its other shapes are {listed(spare)}. "
    return f'{hint}Under "rounds", rename an area with "labels", or leave it out with "exclude".'


@lru_cache(maxsize=1)  # a preview reads the same map after every edit
def _features(path: Path, content: bytes) -> list[Feature]:
    if path.suffix.lower() in (".shp", ".zip", ".gpkg", ".kml", ".kmz"):
        raise unreadable(path, f"This is a {path.suffix} file, not GeoJSON. {_EXPORT}")
    try:
        tree = json.loads(decode(path, content, _EXPORT), parse_constant=str)
    except (ValueError, RecursionError) as error:
        message = f"This is not valid GeoJSON, or it is cut short. {_EXPORT}"
        raise unreadable(path, message, getattr(error, "lineno", None)) from None
    kind = tree.get("type") if isinstance(tree, dict) else None
    found = tree.get("features") if kind == "FeatureCollection" else kind == "Feature" and [tree]
    if not isinstance(found, list):
        got = "This is TopoJSON" if kind == "Topology" else "This is not a GeoJSON list of features"
        raise unreadable(path, f"{got}. {_EXPORT}")
    if len(found) > MOST_SHAPES:
        fix = "Keep only the areas of your report."
        raise unreadable(path, f"It has {len(found):,} shapes; the limit is {MOST_SHAPES:,}. {fix}")

    features = []
    for number, feature in enumerate(found, 1):
        try:
            rings = tuple(_rings(path, feature["geometry"]))
            features.append(Feature(_properties(feature), rings))
        except (AttributeError, LookupError, OverflowError, RecursionError, TypeError):
            raise unreadable(path, f"Shape number {number} is damaged. {_EXPORT}") from None
    if not any(feature.rings for feature in features):
        raise unreadable(path, "It has no polygons. Use a map of areas, not of points or lines.")
    return [feature for feature in features if feature.rings]


def _properties(feature: dict[str, Any]) -> dict[str, str]:
    """Those that could be a name. A GIS writes the code 12 as 12.0."""
    given = {"id": feature.get("id"), **(feature.get("properties") or {})}
    return {
        key: one_line(value) if isinstance(value, str) else str(value).removesuffix(".0")
        for key, value in given.items()
        if isinstance(value, str | int | float)
    }


def _rings(path: Path, geometry: dict[str, Any] | None) -> Iterator[Ring]:
    """Points and lines have none."""
    if geometry is None:
        return
    if geometry["type"] == "GeometryCollection":
        for part in geometry["geometries"]:
            yield from _rings(path, part)
    elif geometry["type"] in ("Polygon", "MultiPolygon"):
        coordinates = geometry["coordinates"]
        for polygon in [coordinates] if geometry["type"] == "Polygon" else coordinates:
            for place, points in enumerate(polygon):
                degrees = array("d", [value for point in points for value in (point[0], point[1])])
                if len(points) >= 3:
                    _require_degrees(path, degrees[::2], degrees[1::2])
                    yield Ring(degrees.tobytes(), place > 0)


def _require_degrees(path: Path, across: Sequence[float], up: Sequence[float]) -> None:
    """Longitudes may run to 360, as they do in maps of the Pacific."""
    x, y = max(map(abs, across)), max(map(abs, up))
    if x > 360.001 or y > 90.001:
        swapped = x <= 90 and y <= 180
        cause = "latitude comes before longitude" if swapped else "the map is projected"
        got = f"Its coordinates reach ({x:,.0f}, {y:,.0f}), which is no longitude and latitude"
        raise unreadable(path, f"{got}: {cause}. {_EXPORT}")
