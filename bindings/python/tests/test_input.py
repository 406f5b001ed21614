"""What is accepted, and how the rest is refused."""

import numpy as np
import pytest

import hoppath

WALLS = np.array([[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]])
AROUND_WALLS = [[0, -1, 6, 7], [1, -1, 5, -1], [2, 3, 4, 5]]


def layouts(array):
    frozen = array.copy()
    frozen.flags.writeable = False
    unaligned = np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)
    yield from (frozen, unaligned, array.tolist(), memoryview(array), np.asfortranarray(array))
    yield array[::-1, ::-1].copy()[::-1, ::-1]
    yield array.repeat(3, axis=1)[:, ::3]
    yield array.astype(array.dtype.newbyteorder())


@pytest.mark.parametrize("kind", "? i1 u1 i2 u2 i4 u4 i8 u8 f4 f8".split())
def test_any_type_and_layout(kind):
    for array in layouts(WALLS.astype(kind)):
        assert hoppath.distances("wazir", (0, 0), array).tolist() == AROUND_WALLS
        assert hoppath.distances("wazir", (0, 0), costs=array)[0].tolist() == [0, 1, 0, 0]


def test_broadcast_arrays():
    costs = np.broadcast_to([1, 2, 3], (2, 3))
    found = hoppath.distances("wazir", (0, 0), np.broadcast_to(0, (2, 3)), costs=costs)
    assert found.tolist() == [[0, 2, 5], [1, 3, 6]]


@pytest.mark.parametrize("wall", [-1, 2, 256, 2**32, 2**63, 10**30, 0.5])
def test_any_number_but_zero_blocks(wall):
    board = [[wall * cell for cell in row] for row in WALLS.tolist()]
    assert hoppath.distances("wazir", (0, 0), board).tolist() == AROUND_WALLS


@pytest.mark.parametrize("cost", [ord("#"), ord("~"), 128, 2**31, 2**53 + 1, 2**63 - 2])
def test_any_cost_is_only_a_cost(cost):
    assert hoppath.distance("wazir", (0, 0), (0, 2), costs=[[1.0, cost, 0]]) == cost


def test_forms_of_square():
    pair = np.array([6, 2], np.uint8)
    for goal in (pair, tuple(pair), [6, 2], "6,2", {"c2"}, pair[None], iter([pair, "h8"])):
        assert hoppath.route("knight", "a1", goal, np.int16(8)) == [(7, 0), (6, 2)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files(tmp_path, encoding):
    board, rules = tmp_path / "판.txt", tmp_path / "rules.hop"
    board.write_bytes("S#G\r\n...\r\n".encode(encoding))
    rules.write_bytes('# 벽\r\nmove wazir\r\ncell "#" cost 2'.encode(encoding))
    for form in (board, str(board), board.read_bytes(), hoppath.Board(board)):
        assert hoppath.distance("wazir", board=form) == hoppath.distance(rules, board=form) == 4
        assert hoppath.distance(str(rules), board=form, rules=["move ferz", "move alfil"]) == 2
    assert hoppath.distance("wazir", board="SAGa\n", rules='keys "a" open "A"') is None


def test_a_note_is_a_warning_at_the_callers_line():
    with pytest.warns(hoppath.ReadingWarning) as notes:
        assert hoppath.distance("wazir", board="The first maze\nS.G\n...\n") == 2
    assert notes[0].filename == __file__


def test_pieces():
    assert (hoppath.Piece("bishop").betza, hoppath.Piece("bishop").share) == ("B", 0.5)
    assert hoppath.Piece(hoppath.Piece("knight")).name == "knight"
    assert hoppath.distance([(0, 2)], (0, 0), (0, 6)) == 3


@pytest.mark.filterwarnings("ignore::hoppath.ReadingWarning")
def test_each_named_piece_moves_alike_with_costs():
    for name, *_ in hoppath.catalogue():
        moves = hoppath.distances(name, (1, 1), WALLS.repeat(2, 0).repeat(2, 1))
        board, costs = WALLS.repeat(2, 0).repeat(2, 1), np.ones((6, 8), int)
        assert np.array_equal(hoppath.distances(name, (1, 1), board, costs=costs), moves), name


@pytest.mark.parametrize(
    "change, cause",
    [
        ({"piece": "knigt"}, "knight"),
        ({"piece": "knight\0"}, "NUL"),
        ({"piece": "\ud800"}, "surrogate"),
        ({"piece": []}, "^a piece needs"),
        ({"piece": [(0, 0)]}, "^the step 0,0"),
        ({"piece": None}, "a piece must be"),
        ({"start": (8, 0)}, "board"),
        ({"start": (-1, 0)}, "board"),
        ({"start": (8, 0), "rules": "wrap both"}, "off the board"),
        ({"start": (8, 0), "costs": WALLS}, r"start \(8, 0\) is off the board"),
        ({"start": (True, False)}, "integer"),
        ({"start": "a1\0"}, "NUL"),
        ({"start": (0.0, 1)}, "integer"),
        ({"start": (0, 0, 0)}, r"\(row, col\)"),
        ({"start": 3}, r"\(row, col\)"),
        ({"start": {0, 1}}, r"\(row, col\)"),
        ({"start": []}, "no start"),
        ({"goal": None}, "no goal"),
        ({"goal": None, "rules": "wrap both"}, "no goal"),
        ({"start": None, "rules": "wrap both"}, "no start"),
        ({"goal": (2**64, 0)}, "too large"),
        ({"goal": (10**5000, 0, 0)}, r"\(row, col\)"),
        ({"board": 0}, "no squares"),
        ({"board": True}, "integer"),
        ({"board": 10**30}, "too large"),
        ({"board": "plain"}, "not 'plane'"),
        ({"board": [[0, 0], [0]]}, "differ in length"),
        ({"board": np.zeros(4)}, "2-D"),
        ({"board": np.zeros((2, 2, 2))}, "third axis"),
        ({"board": np.zeros((0, 3))}, "empty"),
        ({"board": [[0, np.nan]]}, "not a number"),
        ({"board": [[0, None]]}, "real numbers"),
        ({"board": np.ma.masked_equal(WALLS, 1)}, "masked"),
        ({"board": WALLS}, "block"),
        ({"board": WALLS, "costs": WALLS}, "block"),
        ({"costs": [[1, -1]]}, r"\(0, 1\).*negative"),
        ({"costs": [[1, 1.5]]}, "fractional"),
        ({"costs": [[1, np.inf]]}, "infinite"),
        ({"costs": [[1, 2**63]]}, "too large"),
        ({"costs": [[1, 10**400]]}, "too large"),
        ({"costs": [[1, 1j]]}, "real numbers"),
        ({"costs": WALLS, "board": (4, 3)}, "shape"),
        ({"costs": WALLS, "board": "plane"}, "plane"),
        ({"costs": WALLS, "capture": True}, "capture"),
        ({"rules": "wrap both\nwarp rows"}, "line 2, column 1"),
        ({"rules": "move ferz cost 1 / row"}, "line 1,"),
        ({"rules": "wrap\0"}, "NUL"),
        ({"rules": 5}, "text"),
        ({"max_moves": -1}, "negative"),
        ({"side": "red"}, "side"),
    ],
)
def test_bad_input_names_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        hoppath.distance(**{"piece": "knight", "start": (0, 0), "goal": (0, 1), **change})


@pytest.mark.parametrize(
    "ask",
    [
        lambda: hoppath.distances("knight", (0, 0), 5000, max_memory=1000),
        lambda: hoppath.distances("knight", (0, 0), np.broadcast_to(0, (10**6, 10**6))),
        lambda: hoppath.route("knight", (0, 0), (10**15, 0), "plane"),
        lambda: hoppath.distance("wazir", (0, 0), (0, 2), costs=[[0, 2**62, 2**62]]),
        lambda: hoppath.count("wazir", (0, 0), (1, 1), costs=np.zeros((3, 3))),
    ],
)
def test_a_limit_is_no_value_error(ask):
    with pytest.raises(hoppath.LimitError) as raised:
        ask()
    assert not isinstance(raised.value, ValueError)


def test_what_rules_cannot_answer_is_refused():
    with pytest.raises(ValueError, match="distances_to does not go with rules"):
        hoppath.distances_to("king", "a1", rules="wrap both")
    with pytest.raises(ValueError, match="plain leaps and rides"):
        hoppath.distances_to("nN", "a1", costs=np.ones((8, 8)))
    with pytest.raises(ValueError, match="a goal or visits"):
        hoppath.Search("king", rules="visit 3, 3").approach("a1", "a2")
    with pytest.raises(ValueError, match="needs max_moves"):
        hoppath.Search("king", "plane", rules="wall 1, 1").approach((0, 0), (1, 1))


def test_a_refused_edit_changes_nothing():
    search = hoppath.Search("wazir", (1, 3))
    with pytest.raises(ValueError, match="off the board"):
        search.set_cells([(0, 1), (0, 3)])
    assert search.distance((0, 0), (0, 2)) == 2
