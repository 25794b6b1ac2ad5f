"""A version for a function that follows the code and the libraries that it uses, and nothing else.

From the function's definition, every name is followed to the top-level definition that it stands for, through
imports, and on from there. Comments, docstrings and layout do not count.
"""

import ast
import hashlib
import sys
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from congress_platform.core.files import PACKAGE, fingerprint

Symbol = tuple[str, str]  # a module, and a name in it
DISTRIBUTIONS = {"sklearn": "scikit-learn", "yaml": "pyyaml"}
# These report or schedule work, and cannot change a result.
IGNORED = {
    f"{PACKAGE.name}.{name}"
    for name in (
        "core.progress core.workers defs.calendar defs.events defs.history defs.nodes defs.partitions defs.resources"
    ).split()
}


@dataclass
class Module:
    definitions: dict[str, list[ast.stmt]] = field(default_factory=dict)
    imports: dict[str, Symbol] = field(default_factory=dict)


def _path(package: Path, module: str) -> Path:
    return package.parent / f"{module.replace('.', '/')}.py"


@cache
def _read(package: Path, module: str) -> Module:
    found = Module()
    pending: list[tuple[ast.stmt, bool]] = [
        (node, True) for node in ast.parse(_path(package, module).read_bytes()).body
    ]
    for node, is_top in pending:
        if isinstance(node, ast.ImportFrom):
            found.imports |= {name.asname or name.name: (node.module or "", name.name) for name in node.names}
        elif isinstance(node, ast.Import):
            found.imports |= {
                (name.asname or name.name).partition(".")[0]: (name.name, "") for name in node.names
            }
        elif is_top and isinstance(node, ast.FunctionDef | ast.ClassDef):
            found.definitions.setdefault(node.name, []).append(node)
        elif is_top and isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                for name in (part.id for part in ast.walk(target) if isinstance(part, ast.Name)):
                    found.definitions.setdefault(name, []).append(node)
        if isinstance(body := getattr(node, "body", None), list):  # imports can stand inside functions
            body[:] = [part for part in body if not _is_docstring(part)]
            pending += [
                (part, is_top and isinstance(node, ast.If)) for part in [*body, *getattr(node, "orelse", [])]
            ]
    return found


def _is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


@cache
def _library(module: str) -> str:
    name = module.partition(".")[0]
    try:
        return "" if name in sys.stdlib_module_names else f"{name} {version(DISTRIBUTIONS.get(name, name))}"
    except PackageNotFoundError:
        return name


@cache
def _describe(package: Path, symbol: Symbol) -> tuple[str, frozenset[Symbol]]:
    """A symbol's own share of a version, and the symbols that it uses."""
    module, name = symbol
    if module.partition(".")[0] != package.name:
        return _library(module), frozenset()
    if module in IGNORED or not _path(package, module).is_file():
        return "", frozenset()
    source = _read(package, module)
    if name not in source.definitions:
        return "", frozenset([source.imports[name]] if name in source.imports else [])
    used = set()
    for node in (node for definition in source.definitions[name] for node in ast.walk(definition)):
        if isinstance(node, ast.Name):
            used.add((module, node.id))
        elif (
            isinstance(node, ast.Attribute)
            and isinstance(node.value, ast.Name)
            and node.value.id in source.imports
        ):
            used.add((".".join(source.imports[node.value.id]).rstrip("."), node.attr))  # `module.name`
    code = "".join(map(ast.dump, source.definitions[name]))
    return hashlib.sha256(code.encode()).hexdigest(), frozenset(used)


def code_version(module: str, name: str, package: Path = PACKAGE) -> str:
    """Of the top-level function, class or constant `name` in `module`."""
    seen, pending = set(), [(module, name)]
    while pending:
        if (symbol := pending.pop()) not in seen:
            seen.add(symbol)
            pending += _describe(package, symbol)[1]
    return fingerprint(sorted({_describe(package, symbol)[0] for symbol in seen}))
