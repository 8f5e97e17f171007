"""For each line of input, times ms_toollib on every position in a file, and prints the milliseconds and its odds."""

import json
import sys
import time

import ms_toollib

HIDDEN = 10

with open(sys.argv[1], encoding="utf-8") as lines:
    cases = [json.loads(line) for line in lines]
boards = [([[HIDDEN if cell == "H" else int(cell) for cell in row] for row in case["rows"]], case["mines"]) for case in cases]


def of_hidden(board, chances):
    return [chance for cells, row in zip(board, chances) for cell, chance in zip(cells, row) if cell == HIDDEN]


for _ in sys.stdin:
    start = time.perf_counter()
    found = [ms_toollib.cal_probability_onboard(board, mines) for board, mines in boards]
    millis = 1000 * (time.perf_counter() - start)
    odds = [of_hidden(board, chances) for (board, _), (chances, _) in zip(boards, found)]
    print(json.dumps({"time": millis, "answer": odds}), flush=True)
