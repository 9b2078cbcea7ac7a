"""Times one Icepool expression, without its import, and prints the time and the exact mean."""
import json
import sys
import time

import icepool
from icepool import d


class LargestSet(icepool.MultisetEvaluator):
    def next_state(self, state, order, outcome, count):
        return max(state or 0, count)


start = time.perf_counter()
mean = eval(sys.argv[1]).mean()
milliseconds = 1000 * (time.perf_counter() - start)
print(json.dumps({"first": milliseconds, "answer": str(mean), "version": icepool.__version__}))
