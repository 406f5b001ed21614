"""Solves a maze in a picture, from its gap in the top edge to its gap in the bottom edge.

Usage: python maze.py maze.png solved.png     It needs hoppath and Pillow.
"""

import sys

import numpy as np
from PIL import Image

import hoppath

if len(sys.argv) != 3:
    sys.exit(__doc__)

drawing = Image.open(sys.argv[1]).convert("RGBA")
picture = Image.alpha_composite(Image.new("RGBA", drawing.size, "white"), drawing).convert("RGB")
walls = np.asarray(picture.convert("L")) < 128
if not walls.any():
    sys.exit("The picture has no dark walls.")

# Without its margin, so that the route cannot go round the outside.
rows, cols = np.nonzero(walls)
top, left = rows.min(), cols.min()
maze = walls[top : rows.max() + 1, left : cols.max() + 1]
ways_in = [(0, col) for col in np.flatnonzero(~maze[0])]
ways_out = [(len(maze) - 1, col) for col in np.flatnonzero(~maze[-1])]
if not ways_in or not ways_out:
    sys.exit("The maze needs a gap in its top edge and one in its bottom edge.")

search = hoppath.Search("wazir", maze)
route = search.route(ways_in, ways_out)
if route is None:
    sys.exit(str(search.reason(ways_in, ways_out)))

for row, col in route:
    picture.putpixel((left + col, top + row), (220, 40, 40))
picture.save(sys.argv[2])
print(route.distance, "moves")
