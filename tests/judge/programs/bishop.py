# boj-9204. 비숍이 꺾는 칸을 찾는다.
import sys

SQUARES = [(file, rank) for file in "ABCDEFGH" for rank in "12345678"]


def in_line(a, b):
    return a != b and abs(ord(a[0]) - ord(b[0])) == abs(int(a[1]) - int(b[1]))


MOVES = {a: {b for b in SQUARES if in_line(a, b)} for a in SQUARES}


def route(start, goal):
    if start == goal:
        return [start]
    if goal in MOVES[start]:
        return [start, goal]
    turns = MOVES[start] & MOVES[goal]
    return [start, min(turns), goal] if turns else None


for _ in range(int(sys.stdin.readline())):
    words = sys.stdin.readline().split()
    squares = route(tuple(words[:2]), tuple(words[2:]))
    if squares:
        print(len(squares) - 1, *(" ".join(square) for square in squares))
    else:
        print("Impossible")
