"""Prints the seconds that ms_toollib takes for the odds of all the positions in a file, at best of some rounds."""

import json
import sys
import time

import ms_toollib

HIDDEN = 10

with open(sys.argv[1], encoding="utf-8") as lines:
    cases = [json.loads(line) for line in lines]
boards = [([[HIDDEN if cell == "H" else int(cell) for cell in row] for row in case["rows"]], case["mines"]) for case in cases]


def one_round():
    start = time.perf_counter()
    for board, mines in boards:
        ms_toollib.cal_probability_onboard(board, mines)
    return time.perf_counter() - start


print(min(one_round() for _ in range(int(sys.argv[2]))))
