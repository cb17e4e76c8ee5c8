"""Lists a checkout's public names with their arguments: python surface.py, from its root."""

import ast
import inspect
import json
import sys
from importlib import import_module
from pathlib import Path

PACKAGES = ("engine", "ai", "coach", "app", "cli")


def arguments(thing):
    """In order; `*` marks one that must be named, and `=` one with a default."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return []
    return [
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty)
        for p in parameters
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]


def defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                yield from ((n.id, node) for n in ast.walk(target) if isinstance(n, ast.Name))


def surface(path):
    module, names = import_module(module_name(path)), {}
    for name, node in defined(ast.parse(path.read_text()).body):
        thing = getattr(module, name)
        is_code = isinstance(node, ast.FunctionDef | ast.ClassDef)
        names[name] = arguments(thing) if is_code else []
        for member, inner in defined(node.body) if isinstance(node, ast.ClassDef) else ():
            if isinstance(inner, ast.FunctionDef):
                names[f"{name}.{member}"] = arguments(getattr(thing, member))
    public = (name for name in names if not any(part[0] == "_" for part in name.split(".")))
    return {name: " ".join(names[name]) for name in public if name != "T"}


def module_name(path):
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


if __name__ == "__main__":
    sys.path.insert(0, ".")
    paths = sorted(p for package in PACKAGES for p in Path("hearts", package).rglob("*.py"))
    print(json.dumps({module_name(path): surface(path) for path in paths}, indent=0))
