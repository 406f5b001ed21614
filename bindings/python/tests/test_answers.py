"""Answers on random boards, against SciPy and scikit-image."""

import heapq
import itertools
import math
import sys

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.sparse.csgraph import shortest_path
from skimage.graph import MCP

import hoppath

AROUND = list(itertools.product(range(-2, 3), repeat=2))
STEPS = {
    "wazir": [(r, c) for r, c in AROUND if abs(r) + abs(c) == 1],
    "king": [(r, c) for r, c in AROUND if max(abs(r), abs(c)) == 1],
    "knight": [(r, c) for r, c in AROUND if abs(r * c) == 2],
    "moves:1,2/-1,0/0,-1": [(1, 2), (-1, 0), (0, -1)],
}
cases = pytest.mark.parametrize("piece, seed", list(itertools.product(STEPS, range(8))))


def random_board(seed):
    random = np.random.default_rng(seed)
    blocked = random.random(random.integers(2, 40, 2)) < random.uniform(0, 0.35)
    start, goal = (tuple(random.integers(blocked.shape).tolist()) for _ in range(2))
    blocked[start] = blocked[goal] = False
    return random, blocked, start, goal


def graph_of(blocked, piece):
    graph = np.zeros(blocked.shape * 2, bool)
    for (row, col), (down, across) in itertools.product(np.argwhere(~blocked), STEPS[piece]):
        to = row + down, col + across
        if 0 <= to[0] < blocked.shape[0] and 0 <= to[1] < blocked.shape[1] and not blocked[to]:
            graph[row, col][to] = True
    return csr_array(graph.reshape(blocked.size, -1))


def moves_from(graph, shape, start):
    moves = shortest_path(graph, unweighted=True, indices=np.ravel_multi_index(start, shape))
    return np.where(np.isinf(moves), -1, moves).reshape(shape)


def assert_is_route(route, piece, blocked, start, goal):
    assert (route[0], route[-1]) == (start, goal)
    for (row, col), to in itertools.pairwise(route):
        assert (to[0] - row, to[1] - col) in STEPS[piece] and not blocked[to]


@cases
def test_moves_match_scipy(piece, seed):
    _, blocked, start, goal = random_board(seed)
    graph, search = graph_of(blocked, piece), hoppath.Search(piece, blocked)
    outward = moves_from(graph, blocked.shape, start)
    assert np.array_equal(search.distances(start), outward)
    near = {at: moves for at, moves in np.ndenumerate(outward) if 0 <= moves <= 3}
    assert search.within(start, 3) == near
    assert np.array_equal(search.distances_to(goal), moves_from(graph.T, blocked.shape, goal))
    traced, route = search.read_route(start), search.route(start, goal)
    if outward[goal] < 0:
        assert traced is route is search.distance(start, goal) is None
        assert search.count(start, goal) == 0 and list(search.routes(start, goal)) == []
        assert search.reason(start, goal).name in ("edges", "blockers")
        nearest = min(math.dist(at, goal) for at in np.argwhere(outward >= 0))
        assert math.dist(search.approach(start, goal)[-1], goal) == nearest
        return
    assert search.reason(start, goal) is None
    for found in (traced, route, search.approach(start, goal)):
        assert len(found) - 1 == found.distance == search.distance(start, goal) == outward[goal]
        assert_is_route(found, piece, blocked, start, goal)


@cases
def test_costs_match_scikit_image(piece, seed):
    random, blocked, start, goal = random_board(seed)
    costs = random.integers(1, [2, 10, 1000, 2**40][seed % 4], blocked.shape)
    totals, _ = MCP(np.where(blocked, np.inf, costs), offsets=STEPS[piece]).find_costs([start])
    expected = np.where(np.isinf(totals), -1, totals - costs[start])
    search = hoppath.Search(piece, blocked, costs=costs)
    assert np.array_equal(search.distances(start), expected)
    budget = int(costs.max()) * 2
    near = {at: cost for at, cost in np.ndenumerate(expected) if 0 <= cost <= budget}
    assert search.within(start, budget) == near
    if route := search.route(start, goal):
        assert_is_route(route, piece, blocked, start, goal)
        assert route.distance == sum(costs[at] for at in route[1:]) == expected[goal]
    assert (route is None) == (expected[goal] < 0)


def assert_costs(route, total, costs):
    paid = None if route is None else sum(costs[at] for at in route[1:])
    assert paid == (None if total < 0 else total)


@cases
def test_a_games_loop_with_costs(piece, seed):
    random, blocked, start, goal = random_board(seed)
    costs = random.integers(seed % 2, 9, blocked.shape)
    search = hoppath.Search(piece, blocked, costs=costs, side=("white", "black")[seed // 4])
    squares = [tuple(random.integers(blocked.shape).tolist()) for _ in range(20)]
    toward = search.distances_to([goal, start])
    for at in squares:
        assert_costs(search.read_route(at), toward[at], costs)
    outward, near = search.distances(start), search.within(start, 20)
    assert list(near.values()) == sorted(outward[(outward >= 0) & (outward <= 20)])
    for at in squares:
        assert_costs(search.read_route(at), near.get(at, -1), costs)
    reached = [at for at, cost in np.ndenumerate(outward) if cost >= 0]
    for to in squares[:5]:
        best = min(reached, key=lambda at: (np.square(np.subtract(at, to)).sum(), outward[at], at))
        route = search.approach(start, to)
        assert (route[-1], route.distance) == (best, outward[best])


@pytest.mark.parametrize("piece", ["queen", "fRbN", "pawn", "nightrider"])
def test_costs_to_a_goal_are_those_from_each_square(piece):
    random = np.random.default_rng(3)
    blocked, costs = random.random((7, 7)) < 0.2, random.integers(0, 9, (7, 7))
    blocked[1, 3] = False
    search = hoppath.Search(piece, blocked, costs=costs)
    for at, total in np.ndenumerate(search.distances_to((1, 3))):
        assert total == (-1 if blocked[at] else search.distances(at)[1, 3])


@pytest.mark.parametrize("goal", ["", "; goal 0, 1"])
def test_a_range_under_rules_lists_each_square_at_its_least_cost(goal):
    rules = "var n 0..2; move knight cost 2 do n += 1; wrap rows" + goal
    search = hoppath.Search("wazir", 9, rules=rules)
    near = {at: cost for at, cost in np.ndenumerate(search.distances((0, 0))) if cost <= 4}
    assert search.within((0, 0), 4) == near


@pytest.mark.parametrize("costs", [None, np.ones((1, 3), int)])
def test_ends_are_taken_alike_with_costs(costs):
    search = hoppath.Search("wazir", [[0, 0, 1]], costs=costs, skip_closed_goals=True)
    for closed in (0, 2), (5, 5):
        assert search.distances_to(closed).tolist() == [[-1, -1, -1]]
    search = hoppath.Search("wazir", (1, 3), costs=costs)
    search.set_cells("a1", hoppath.Cell.OCCUPIED)
    assert search.distance("a1", "a1") == 0 and search.distance("a1", "c1/b1") == 1
    assert search.distances_to("c1").tolist() == [[-1, 1, 0]]
    search.set_cells("a1", hoppath.Cell.OCCUPIED)
    assert search.read_route("a1") == [(0, 0), (0, 1), (0, 2)]
    with pytest.raises(ValueError, match="board"):
        search.read_route((1, 0))
    search.set_cells("b1")
    with pytest.raises(ValueError, match="has changed"):
        search.read_route("a1")
    assert search.approach("a1", "c1") == [(0, 0)]
    with pytest.raises(ValueError, match="no map or range"):
        search.read_route("a1")


@cases
def test_costs_of_zero_and_beyond_a_double_are_exact(piece, seed):
    random, blocked, start, goal = random_board(seed)
    costs = random.choice([0, 1, 2**55 + 1], blocked.shape)
    expected, queue = np.full(blocked.shape, -1), [(0, start)]
    while queue:
        cost, at = heapq.heappop(queue)
        if expected[at] < 0:
            expected[at] = cost
            for to in [(at[0] + down, at[1] + across) for down, across in STEPS[piece]]:
                if 0 <= to[0] < len(costs) and 0 <= to[1] < len(costs[0]) and not blocked[to]:
                    heapq.heappush(queue, (cost + int(costs[to]), to))
    search = hoppath.Search(piece, blocked, costs=costs)
    assert search.distances(start).tolist() == expected.tolist()
    if expected[goal] >= 0:
        assert search.distance(start, goal) == search.route(start, goal).costs[-1] == expected[goal]


@pytest.mark.parametrize("costs", [None, np.full((9, 9), 2)])
def test_edits_match_a_new_board(costs):
    random, blocked = np.random.default_rng(1), np.zeros((9, 9), bool)
    board = hoppath.Board(blocked)
    search = hoppath.Search("knight", board, costs=costs)
    for row, col in random.integers(1, 9, (60, 2)):
        blocked[row, col] ^= True
        search.set_cells((row, col), hoppath.Cell(int(blocked[row, col])))
        anew = hoppath.distances("knight", (0, 0), blocked, costs=costs)
        assert np.array_equal(search.distances((0, 0)), anew)
    assert not np.asarray(board).any()


@pytest.mark.parametrize("rules", [None, "var unused 0..1"])
def test_each_route_is_listed_once(rules):
    listed = [tuple(route) for route in hoppath.routes("wazir", (0, 0), (5, 6), rules=rules)]
    assert len(listed) == len(set(listed)) == math.comb(11, 5)
    assert hoppath.count("wazir", (0, 0), (5, 6), rules=rules) == len(listed)


def test_a_count_past_the_limit_on_digits():
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(640)
    try:
        found = hoppath.count("wazir", (0, 0), (1099, 1099), board=1100)
    finally:
        sys.set_int_max_str_digits(limit)
    assert found == math.comb(2198, 1099) > 10**640


def test_the_plane():
    far = 2**60
    assert hoppath.route("rook", (-far, 0), (far, 0), "plane") == [(-far, 0), (far, 0)]
    last = hoppath.Search("knight", "plane").runs((1, 1), (far, 7))[-1]
    end = np.sum(last.steps, axis=0) * last.repeat + last.start
    assert end.tolist() == [far, 7]
    near = hoppath.distances("king", (far, -5), "plane", max_moves=1)
    assert (near.origin, near.tolist()) == ((far - 1, -6), [[1, 1, 1], [1, 0, 1], [1, 1, 1]])
    assert hoppath.distances_to("king", [(2**62, 0)], 2**40, skip_closed_goals=True).size == 0
    assert hoppath.Search("wazir", "plane", rules="move ferz cost 5").within((0, -9), 1) == {
        (0, -9): 0,
        **{(row, col - 9): 1 for row, col in STEPS["wazir"]},
    }


def test_layers():
    rules, blocked = hoppath.Rules("move (1,0,0)"), np.zeros((2, 1, 3), int)
    blocked[0, 0, 1] = 256
    assert hoppath.distances(rules, "0,0,0", blocked).tolist() == [[[0, -1, 4]], [[1, 2, 3]]]
    assert hoppath.Search(rules, blocked).within((0, 0, 0), 1) == {(0, 0, 0): 0, (1, 0, 0): 1}
    assert hoppath.route(rules, (0, 0, 0), (1, 0, 0), (2, 1, 3)) == [(0, 0, 0), (1, 0, 0)]


def test_options():
    fen = hoppath.Board.from_fen("8/8/8/8/8/8/P7/R7")
    assert hoppath.distance("rook", "a1", "a8", fen) == 3
    assert hoppath.distance("rook", "a1", "a8", fen, costs=np.full((8, 8), 2)) == 6
    assert hoppath.distance("rook", "a1", "a2", fen, capture=True) == 1
    assert hoppath.distance("knight", "a1", "h8", max_moves=5) is None
    assert hoppath.Search("king", 3).reach()[:3] == (9, 1, 2)
    for costs in (None, np.ones((8, 8))):
        assert hoppath.distance("fW", "a8", "a1", side="black", costs=costs) == 7
        search = hoppath.Search("king", fen, skip_closed_goals=True, costs=costs)
        assert search.distance("c2", ["a2", (9, 9), "h2"]) == 5
        assert search.distance("c2", ["a2"]) is search.distance("c2", [(9, 9)]) is None


def test_reasons_in_korean():
    for rules in (None, "var unused 0..1; wall 1, 1"):
        english, korean = (
            hoppath.reason("bishop", (0, 0), (0, 1), rules=rules, language=language)
            for language in ("en", "ko")
        )
        assert english.name == korean.name and english.message.isascii()
        assert any("가" <= letter <= "힣" for letter in korean.message)
