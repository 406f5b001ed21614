"""Usage: run_docs.py PAGE.md...  Runs the pages' pycon blocks, as one session a page."""

import doctest
import re
import sys
from pathlib import Path

runner = doctest.DocTestRunner()
for page in sys.argv[1:]:
    # The fences become blank lines, which end an example and keep the lines' numbers.
    text = re.sub(r"^```.*", "", Path(page).read_text(encoding="utf-8"), flags=re.MULTILINE)
    runner.run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
print(f"{runner.tries - runner.failures} passed, {runner.failures} failed")
sys.exit(runner.failures > 0 or runner.tries == 0)
