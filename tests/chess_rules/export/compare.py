"""Checks that python-chess and pgn-extract read the games on standard input as they were meant."""

import io
import json
import re
import subprocess
import sys
import tempfile

import chess.pgn

KNOWN_COMMANDS = re.compile(r"\[%(clk|csl|cal) [^\]]*\]")


def expect(found, meant, context):
    if found != meant:
        sys.exit(f"Found {found!r}\nMeant {meant!r}\n{context}")


def written_after(node):
    """The moves that follow a node, in the order in which PGN has them."""
    while node.variations:
        node, *alternatives = node.variations
        yield node
        for alternative in alternatives:
            yield alternative
            yield from written_after(alternative)


def describe(node, board):
    clock = node.clock()
    return {
        "fen": board.fen(),
        "clock": None if clock is None else round(clock * 1000),
        "preface": " ".join(node.starting_comment.split()),
        "comment": " ".join(KNOWN_COMMANDS.sub("", node.comment).split()),
        "nags": sorted(node.nags),
        "shapes": [a.color[0].upper() + chess.square_name(a.tail) + chess.square_name(a.head) for a in node.arrows()],
    }


def check_python_chess(game, meant):
    text = meant["pgn"]
    expect(game.errors, [], text)
    expect(game.headers["Result"], meant["result"], text)
    for name, value in meant["tags"]:
        # python-chess leaves a tag's escapes in.
        expect(re.sub(r"\\(.)", r"\1", game.headers[name]), value, text)
    boards = {game: game.board()}
    nodes = [describe(game, boards[game]) | {"san": ""}]
    for node in written_after(game):
        board = boards[node] = boards[node.parent].copy(stack=False)
        san = board.san_and_push(node.move)
        nodes.append(describe(node, board) | {"san": san})
    expect(len(nodes), len(meant["nodes"]), text)
    for found, node in zip(nodes, meant["nodes"]):
        expect(found, node | {"nags": sorted(node["nags"])}, text)


def check_pgn_extract(text, count):
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".pgn") as file:
        file.write(text)
        file.flush()
        done = subprocess.run(["pgn-extract", "--quiet", file.name], capture_output=True, check=True)
    expect(done.stderr.decode(errors="replace"), "", "pgn-extract complained.")
    expect(len(re.findall(rb"^\[Result ", done.stdout, re.MULTILINE)), count, "pgn-extract dropped games.")


def check_file(text, games):
    stream = io.StringIO(text)
    for meant in games:
        check_python_chess(chess.pgn.read_game(stream), meant)
    expect(chess.pgn.read_game(stream), None, "There are more games than were meant.")
    check_pgn_extract(text, len(games))


def check_collection(games, command):
    """`command` keeps its input as a collection, and prints the export. Each game gets a name on its way in."""
    kept, meant = "", []
    for number, game in enumerate(games, 1):
        name = ["ChapterName", f"Nº {number}"]
        kept += game["pgn"].replace("]\n\n", ']\n[{} "{}"]\n\n'.format(*name), 1)
        meant.append(game | {"tags": [tag for tag in game["tags"] if tag[0] != name[0]] + [name]})
    check_file(subprocess.run(command, input=kept, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout, meant)


def main():
    games = [json.loads(line) for line in sys.stdin]
    if not games:
        sys.exit("There were no games to check.")
    check_file("".join(game["pgn"] for game in games), games)
    check_collection(games, sys.argv[1:])
    print(f"python-chess and pgn-extract accept all {len(games)} exported games, also as one collection.")


main()
