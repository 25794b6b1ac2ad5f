"""Which of this package's files a module's results can depend on."""

import ast
from functools import cache

from congress_platform.files import PACKAGE, code_version


@cache
def _imported_by(file: str) -> set[str]:
    found = set()
    for node in ast.walk(ast.parse((PACKAGE / file).read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith(PACKAGE.name):
            module = node.module.split(".")[1:]
            found |= {
                "/".join(parts) + ".py" for parts in (module, *([*module, name.name] for name in node.names))
            }
    return {file for file in found if (PACKAGE / file).is_file()}


def module_version(module: str) -> str:
    """A fingerprint of a module, such as `bills.yano`, and of all that it imports from this package."""
    files, pending = set(), [module.replace(".", "/") + ".py"]
    while pending:
        if (file := pending.pop()) not in files:
            files.add(file)
            pending += _imported_by(file)
    return code_version(*sorted(files))
