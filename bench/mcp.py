"""hoppath.distances through Python against scikit-image's MCP. Usage: bench/python [SIDE]

Each side starts from the same NumPy arrays and ends with a whole map. It fails if two maps differ.
"""

import sys
import time

import numpy as np
from skimage.graph import MCP

import hoppath

KNIGHT = [(r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)]
WAZIR = [(-1, 0), (0, -1), (0, 1), (1, 0)]
KING = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
ROUNDS = 3


def timed(work):
    began = time.process_time()
    result = work()
    return time.process_time() - began, result


def compare(title, piece, steps, blocked, costs, wanted):
    start = (len(blocked) // 2,) * 2
    blocked[start] = False
    prices = np.where(blocked, np.inf, 1.0 if costs is None else costs)
    ours = theirs = float("inf")
    for _ in range(ROUNDS):
        seconds, found = timed(lambda: hoppath.distances(piece, start, blocked, costs=costs))
        ours = min(ours, seconds)
        seconds, (totals, _) = timed(lambda: MCP(prices, offsets=steps).find_costs([start]))
        theirs = min(theirs, seconds)
    # MCP charges for the start too.
    if not np.array_equal(found, np.where(np.isinf(totals), -1, totals - prices[start])):
        sys.exit(f"{title}: the maps differ")
    ratio = theirs / ours
    verdict = "" if ratio >= wanted else "  MISSED"
    print(f"{title:34}{ours * 1e3:9.1f}{theirs * 1e3:9.1f}{ratio:8.1f}x{wanted:7}x{verdict}")


def main():
    side = int(sys.argv[1]) if len(sys.argv) > 1 else 1024
    random = np.random.default_rng(1)
    empty = np.zeros((side, side), bool)
    blocked = random.random((side, side)) < 0.2

    def costs(most):
        return random.integers(1, most + 1, (side, side))

    print(f"Python: distances on {side} x {side}, in ms of CPU time, the least of {ROUNDS}")
    print(f"{'':34}{'hoppath':>9}{'MCP':>9}{'ratio':>9}{'wanted':>8}")
    compare("knight, empty", "knight", KNIGHT, empty, None, 30)
    compare("knight, 20% blocked", "knight", KNIGHT, blocked, None, 30)
    compare("wazir, costs 1-9", "wazir", WAZIR, empty, costs(9), 3)
    compare("wazir, costs 1-9, 20% blocked", "wazir", WAZIR, blocked, costs(9), 3)
    compare("king, costs 1-9, 20% blocked", "king", KING, blocked, costs(9), 3)
    compare("knight, costs 1-9, 20% blocked", "knight", KNIGHT, blocked, costs(9), 3)
    compare("wazir, costs 1-1000, 20% blocked", "wazir", WAZIR, blocked, costs(1000), 3)


if __name__ == "__main__":
    main()
