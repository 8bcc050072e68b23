"""Prints what would keep a bot from starting, without running any of it: check.py ENTRY."""

import ast
import json
import os
import sys
from importlib.machinery import PathFinder
from pathlib import Path

PROBLEM_LIMIT = 100


def missing_imports(tree, folder):
    """Only those that nothing guards, since a bot may try a package and do without it."""
    for node in tree.body:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.level == 0:
            names = [node.module]
        for name in (name.partition(".")[0] for name in names):
            if not (PathFinder.find_spec(name, [folder]) or any(f.find_spec(name, None) for f in sys.meta_path)):
                yield {"message": f"ModuleNotFoundError: No module named '{name}'", "line": node.lineno}


def problems_in(path, is_entry):
    try:
        source = path.read_bytes()
        compile(source, str(path), "exec")
        # A bot that changes sys.path may find more than can be seen from here.
        if is_entry and b"sys.path" not in source:
            yield from missing_imports(ast.parse(source), os.path.abspath(path.parent))
    except SyntaxError as error:
        yield {"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    except (ValueError, RecursionError, MemoryError) as error:
        yield {"message": f"{type(error).__name__}: {error}"}


entry = Path(sys.argv[1])
paths = [entry, *sorted(path for path in Path().rglob("*.py") if path != entry and path.is_file())]
problems = [{**problem, "file": str(path)} for path in paths for problem in problems_in(path, path == entry)]
print(json.dumps({"problems": problems[:PROBLEM_LIMIT]} if problems else {}))
