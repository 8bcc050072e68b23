"""Prints the syntax errors of a bot, without running any of it: check.py ENTRY."""

import json
import sys
from pathlib import Path

PROBLEM_LIMIT = 100


def problems_in(path):
    try:
        compile(path.read_bytes(), str(path), "exec")
    except SyntaxError as error:
        yield {"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    except (ValueError, RecursionError, MemoryError) as error:
        yield {"message": f"{type(error).__name__}: {error}"}


entry = Path(sys.argv[1])
paths = [entry, *sorted(path for path in Path().rglob("*.py") if path != entry and path.is_file())]
problems = [{**problem, "file": str(path)} for path in paths for problem in problems_in(path)]
print(json.dumps({"problems": problems[:PROBLEM_LIMIT]} if problems else {}))
