"""The rules of linking, measured on forms that the dictionaries are made to forget."""

import re
import subprocess
import sys

import pytest

# Today 6,606 are withheld, 96.8% of them linked and 95.4% of those right. Of the 1,217 that the
# corpora have, 99.3% are linked and 93.6% right.
FLOORS = {"All forms": (6_500, 0.966, 0.953), "Those in the corpora": (1_200, 0.99, 0.934)}
SCORE = re.compile(r"(.+): (\d+) withheld (\d+) linked (\d+) right")


@pytest.mark.slow
def test_withheld_forms_find_their_lemmas(corpora):
    # A process of its own gives back the memory, which the caches of forms would keep.
    command = [sys.executable, "-m", "site_builder.old_english", "held-out", "--corpora", corpora]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stderr
    scores = {name: counts for name, *counts in SCORE.findall(run.stdout.replace(",", ""))}
    for name, (least_withheld, least_linked, least_right) in FLOORS.items():
        withheld, linked, right = map(int, scores[name])
        assert withheld >= least_withheld, run.stdout
        assert linked / withheld >= least_linked, run.stdout
        assert right / linked >= least_right, run.stdout
