"""Usage: count.py FAILED_STEPS TESTLOG_JSON...

Prints how many test cases passed, failed and were skipped, and fails if any did.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

OUTCOMES = {'OK': 'passed', 'EXPECTEDFAIL': 'passed', 'SKIP': 'skipped'}


def count_program(result: str, output: str) -> Counter[str]:
    """Counts each case that a program reported as TAP, or else the program as one case."""
    cases: Counter[str] = Counter()
    for line in output.splitlines():
        if re.match(r'not ok\b', line):
            cases['failed'] += 1
        elif re.match(r'ok\b', line):
            cases['skipped' if '# SKIP' in line else 'passed'] += 1

    # A program that crashes or hangs does not report the case that it was in.
    outcome = OUTCOMES.get(result, 'failed')
    if not cases or (outcome == 'failed' and not cases['failed']):
        cases[outcome] += 1
    return cases


def main(failed_steps: int, logs: list[Path]) -> int:
    total: Counter[str] = Counter()
    for log in filter(Path.exists, logs):
        for line in log.read_text(encoding='utf-8').splitlines():
            program = json.loads(line)
            total += count_program(program['result'], program.get('stdout', ''))

    # A build or a linter can fail with no failed case to show for it.
    failed = max(total['failed'], failed_steps)
    print(f'{total["passed"]} passed, {failed} failed, {total["skipped"]} skipped')
    return int(failed > 0)


if __name__ == '__main__':
    sys.exit(main(int(sys.argv[1]), [Path(name) for name in sys.argv[2:]]))
