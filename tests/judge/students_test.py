"""Usage: students_test.py HOPPATH [PROBLEM...]

Holds the judge to its record on the programs of students/, and prints the naming rates.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from students import write_programs

FAILURES = {"wrong", "format", "crash", "timeout", "memory"}
TOOLS = ["cc", "g++", "javac", "node"]
SKIPPED = 77


def judge(hoppath, *arguments):
    done = subprocess.run(
        [hoppath, "judge", *arguments, "--json"], capture_output=True, text=True, check=False
    )
    if done.returncode not in (0, 1):
        sys.exit(f"judge {arguments} exited with {done.returncode}:\n{done.stderr}")
    return json.loads(done.stdout)


def judge_all(hoppath, problem, programs):
    """Yields each program with its result. The faulty ones share one test set, which a hunt would
    run first; a right one would take too long over all of it."""
    faulty = [program for program in programs if program.label != "right"]
    if faulty:
        graded = judge(hoppath, "grade", problem, *(it.path for it in faulty), "--budget=8")
        rows = {row["file"]: row for row in graded["programs"]}
        yield from ((program, rows[str(program.path)]) for program in faulty)
    for program in programs:
        if program.label == "right":
            yield program, judge(hoppath, "hunt", problem, program.path, "--jobs=1", "--budget=0.5")


def main(hoppath, programs):
    complaints = []
    names = Counter()
    for problem in sorted({program.problem for program in programs}):
        own = [program for program in programs if program.problem == problem]
        for program, found in judge_all(hoppath, problem, own):
            name = f"{problem}/{program.path.name}"
            verdict, fault = found["verdict"], found["fault"]
            print(f"{name:40}{verdict:9}{fault or '-'}", flush=True)
            if program.label == "right":
                if verdict != "pass" or fault:
                    complaints.append(f"{name} is blamed: {found['reason']}")
                continue
            names["rightly" if fault == program.label else "wrongly" if fault else "not"] += 1
            if verdict not in FAILURES:
                complaints.append(f"{name} passes the tests")

    total = names.total()
    print(
        f"Of {total} faults, {names['rightly']} are named rightly and {names['wrongly']} wrongly."
    )
    if names["rightly"] * 5 < total * 4:
        complaints.append("fewer than four in five are named rightly")
    if names["wrongly"] * 20 >= total:
        complaints.append("one in twenty or more is named wrongly")
    return "\n".join(complaints) or 0


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for tool in TOOLS:
        if not shutil.which(tool):
            print(f"{tool} is not installed")
            sys.exit(1 if os.environ.get("HOPPATH_NO_SKIP") else SKIPPED)
    with tempfile.TemporaryDirectory() as scratch:
        chosen = sys.argv[2:]
        written = write_programs(Path(scratch))
        sys.exit(main(sys.argv[1], [p for p in written if not chosen or p.problem in chosen]))
