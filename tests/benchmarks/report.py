"""What every benchmark shares: its arguments, and holding figures to their targets."""

import argparse
import operator
import sys

_TESTS = {"<=": operator.le, "<": operator.lt, ">=": operator.ge, "==": operator.eq}


def parser(description):
    given = argparse.ArgumentParser(description=description.partition("\n")[0])
    given.add_argument("--quick", action="store_true", help="a smaller run, of under a minute")
    return given


class Report:
    def __init__(self):
        self.missed = []

    def heading(self, text):
        print(f"\n{text}", flush=True)

    def figure(self, name, value, unit=""):
        shown = f"{value:,.3g}" if isinstance(value, float) and value < 1000 else f"{value:,.0f}"
        print(f"  {name}: {shown} {unit}".rstrip(), flush=True)

    def target(self, name, value, test, limit, unit=""):
        is_met = _TESTS[test](value, limit)
        self.figure(
            name, value, f"{unit} ({test} {limit}: {'met' if is_met else 'MISSED'})".strip()
        )
        if not is_met:
            self.missed.append(name)

    def finish(self):
        print(f"\nMissed: {'; '.join(self.missed)}" if self.missed else "\nEvery target was met.")
        sys.exit(bool(self.missed))
