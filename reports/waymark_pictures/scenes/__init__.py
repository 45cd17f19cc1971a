"""A scene says what one panel of a picture shows at each moment of a search.

A recording names its scene, which is a module of this package. To add a scene, add a module that
assigns a subclass of `base.Scene` to the name `SCENE`.
"""

import importlib
import pkgutil

from waymark_reports.errors import InputError

from .base import Scene


def scene_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(__path__) if module.name != "base")


def scene_class(name: str) -> type[Scene]:
    # The name comes from a file, so it must not be able to import anything outside this package.
    if name not in scene_names():
        raise InputError(f"there is no scene {name!r} (known: {', '.join(scene_names())})")
    found = getattr(importlib.import_module(f"{__name__}.{name}"), "SCENE", None)
    if not (isinstance(found, type) and issubclass(found, Scene)):
        raise InputError(f"the module of the scene {name!r} has no subclass of Scene called SCENE")
    return found
