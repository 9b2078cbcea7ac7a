"""Times one Icepool expression, without its import, and prints the time and the exact mean."""
import functools
import json
import sys
import time

import icepool
from icepool import d


class LargestSet(icepool.MultisetEvaluator):
    def next_state(self, state, order, outcome, count):
        return max(state or 0, count)


def cards(copies):
    return icepool.Deck(range(1, 14), times=copies)


class Totals(icepool.MultisetEvaluator):
    def __init__(self, order):
        self.order = order

    def initial_state(self, order, *_):
        if order != self.order:
            raise icepool.UnsupportedOrder()
        return 0, 0

    def next_state(self, state, order, card, counts):
        a, b = state
        return a + card * counts[0], b + card * counts[1]


def two_totals(size, start):
    """A die with one face: the product of the totals, added up over every deal."""
    order = icepool.Order.Ascending if start == "lowest" else icepool.Order.Descending
    totals = Totals(order).evaluate(cards(4).deal((size, size)))
    return icepool.Die([sum(a * b * ways for (a, b), ways in totals.items())])


@functools.cache
def clash(attacking, defending):
    pairs = min(attacking, defending)
    best = [d(6).pool(count).highest(pairs).expand() for count in (attacking, defending)]
    won = icepool.map(lambda x, y: sum(p > q for p, q in zip(x, y)), *best)
    return won.map(lambda count: (pairs - count, count))


def risk(armies):
    def step(a, b):
        if a == 0 or b == 0:
            return a, b
        return clash(min(a, 3), min(b, 2)).map(lambda x, y: (a - x, b - y), star=True)

    ends = icepool.Die([(armies, armies)]).map(step, repeat="inf", star=True)
    return ends.map(lambda a, b: int(b == 0), star=True)


start = time.perf_counter()
mean = eval(sys.argv[1]).mean()
milliseconds = 1000 * (time.perf_counter() - start)
print(json.dumps({"first": milliseconds, "answer": str(mean), "version": icepool.__version__}))
