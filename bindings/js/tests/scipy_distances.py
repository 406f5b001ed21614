"""Reads questions as JSON, and prints SciPy's distances from and to each one's square."""

import json
import sys

import numpy as np
from scipy.sparse import lil_matrix
from scipy.sparse.csgraph import dijkstra


def answer(board, costs, steps, square):
    rows, cols = len(board), len(board[0])
    graph = lil_matrix((rows * cols, rows * cols))
    for row, col in np.ndindex(rows, cols):
        for down, across in steps:
            r, c = row + down, col + across
            if 0 <= r < rows and 0 <= c < cols and not board[row][col] and not board[r][c]:
                graph[row * cols + col, r * cols + c] = costs[r][c] if costs else 1
    source = square[0] * cols + square[1]
    maps = (dijkstra(way.tocsr(), indices=source) for way in (graph, graph.T))
    return [np.where(np.isinf(found), -1, found).astype(np.int64).tolist() for found in maps]


json.dump([answer(**question) for question in json.load(sys.stdin)], sys.stdout)
