#!/usr/bin/python3
"""Usage: tests/window/run.py NAME [FUNCTION...]

Runs the test_* functions in test_NAME.py and reports them as TAP. Each is given a fresh Desktop,
made with the module's DESKTOP options if it has any. With no NAME, lists the names, roughly from
the slowest to the quickest, which is the best order in which to start them.
"""

import importlib
import sys
import traceback
from pathlib import Path

LONG_RUNS = ('test_monkey', 'test_killed', 'test_tutorial', 'test_journey')


def run(module, function):
    """Returns the result, and a note for the end of its TAP line."""
    # Imported late, so that the build can list the tests where their packages are missing.
    from harness import BUILD, Desktop, Skip

    try:
        with Desktop(**getattr(module, 'DESKTOP', {})) as desktop:
            try:
                getattr(module, function)(desktop)
            except Skip:
                raise
            except Exception:
                path = BUILD / f'failed-{module.__name__}-{function}.png'
                desktop.screenshot(path)
                print(f'# The screen is in {path}')
                raise
    except Skip as reason:
        return 'ok', f' # SKIP {reason}'
    except Exception:
        traceback.print_exc()
        return 'not ok', ''
    return 'ok', ''


def main(name, *functions):
    module = importlib.import_module(f'test_{name}')
    functions = functions or [key for key in vars(module) if key.startswith('test_')]
    failed = False
    print(f'1..{len(functions)}', flush=True)
    for number, function in enumerate(functions, 1):
        result, note = run(module, function)
        failed |= result != 'ok'
        print(f'{result} {number} {function}{note}', flush=True)
    return int(failed)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        sys.exit(main(*sys.argv[1:]))
    for path in sorted(Path(__file__).parent.glob('test_*.py'),
                       key=lambda path: (path.stem not in LONG_RUNS, -path.stat().st_size)):
        print(path.stem.removeprefix('test_'))
