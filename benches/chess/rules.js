// The chess rules beside chessops and chess.js, in one engine. `run` builds the wasm.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";

import { Chess as ChessJs } from "chess.js";
import { Chess } from "chessops/chess";
import { perft } from "chessops/debug";
import { defaultHeaders, PgnParser, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";

import { compare, side } from "../support/compare.js";
import { megabytes, millis, peerRow, ratio, row } from "../support/report.js";
import { loadBuilt, loadWorker } from "../support/wasm.js";

const DATA = new URL("../../../shared/data/chess/pgn/", import.meta.url);
const GAMES = "shakmaty-lichess_db_100k.pgn";
const PERFT_5 = 4_865_609;
const REPLAYED = 500;

// A player's moves are generated in the page, and PGN is read in the worker.
const [pageRules, workerRules] = [loadBuilt("chess_page"), loadBuilt("chess_worker")];

const equals = (expected) => (answer) => assert.deepEqual(answer, expected);
const repeated = (items, count) => Array.from({ length: count }, (_, index) => items[index % items.length]);

/** chess.js is left out: it plays the last ply's moves, which these two only count. */
async function perftRow() {
  const times = await compare({
    ours: side(() => pageRules.perft(5), equals(PERFT_5)),
    theirs: side(() => perft(Chess.default(), 5), equals(PERFT_5)),
  });
  peerRow({ work: "Legal moves: perft(5)", peer: "chessops", ...times, least: 5 });
}

/** Game by game, as ours is read. `parsePgn` would hold every game in memory at once. */
function replayWithChessops(text) {
  const counts = [];
  const replay = (game) => {
    const position = startingPosition(game.headers).unwrap();
    let plies = 0;
    for (const { san } of game.moves.mainline()) {
      position.play(parseSan(position, san));
      plies++;
    }
    counts.push(plies);
  };
  // NaN lifts the limit on a game's size, as `parsePgn` does.
  new PgnParser(replay, defaultHeaders, NaN).parse(text);
  return counts;
}

function replayWithChessJs(text) {
  const game = new ChessJs();
  game.loadPgn(text);
  // `history()` would play the game a second time.
  return 2 * (game.moveNumber() - 1) + (game.turn() === "b" ? 1 : 0);
}

/** The plies of each game, as python-chess counts them. */
function expectedPlies() {
  const lines = readFileSync(new URL("expected.tsv", DATA), "utf8").split("\n").map((line) => line.split("\t"));
  return lines.filter(([file]) => file === GAMES).map(([, , plies]) => Number(plies));
}

async function replayRows(games) {
  const texts = repeated(games, REPLAYED);
  const [file, check] = [texts.join("\n\n"), equals(repeated(expectedPlies(), REPLAYED))];
  const { ours, chessops, chessJs } = await compare({
    chessops: side(() => replayWithChessops(file), check),
    ours: side(() => [...workerRules.replay(file)], check),
    chessJs: side(() => texts.map(replayWithChessJs), check),
  });
  const work = `Parse and replay ${REPLAYED} games of PGN`;
  peerRow({ work, ours, peer: "chessops", theirs: chessops, least: 3 });
  peerRow({ work, ours, peer: "chess.js", theirs: chessJs, extra: true });
}

/** The worker's time and memory to list a file, and the page's time to take in that list and search all of it. */
async function listing(games, count) {
  const file = new TextEncoder().encode(repeated(games, count).join("\n\n"));
  const [worker, job] = [loadWorker("chess"), pageRules.import_job()];
  const list = worker.run(job, file);
  const memory = worker.memory.buffer.byteLength;
  assert.equal(pageRules.search_list(list, ""), 100);
  const times = await compare({
    inWorker: side(() => worker.run(job, file), equals(list)),
    inPage: side(() => pageRules.search_list(list, "rated nobody"), equals(0)),
  });
  return { ...times, memory };
}

async function listRows(games) {
  const whole = await listing(games, 10_000);
  row({
    work: "List 10,000 games, without drawing the list",
    ours: `${millis(whole.inWorker + whole.inPage)}, ${megabytes(whole.memory)}`,
    target: "1 s",
    met: whole.inWorker + whole.inPage <= 1000,
    extra: true,
  });

  // 100,000 whole games are past the limit on a file's size, so these have a few tags and 20 moves.
  const otherTags = /^\[(?!(Event|Date|White|Black|Result) ).*\n|\{.*?\} /gm;
  const short = games.map((game) => game.replace(otherTags, "").replace(/ 21\. .*/, " *"));
  const [small, large] = [await listing(short, 10_000), await listing(short, 100_000)];
  const [time, memory] = [large.inWorker / small.inWorker, large.memory / small.memory];
  row({
    work: "List 100,000 short games against 10,000",
    ours: `time ${ratio(time)} (${millis(large.inWorker)}), memory ${ratio(memory)} (${megabytes(large.memory)})`,
    target: "12× each",
    met: time <= 12 && memory <= 12,
    extra: true,
  });
  row({
    work: "The page takes in 100,000 games and searches them all",
    ours: millis(large.inPage),
    target: "50 ms",
    met: large.inPage <= 50,
    extra: true,
  });
}

async function endingRow() {
  const look = (fen) => side(() => pageRules.has_ended(fen), equals(false));
  const { usual, worst } = await compare({
    usual: look("r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 0 8"),
    // So many pawn moves are left behind the wall that the search uses its whole budget.
    worst: look("4k3/p1p1p1p1/8/p1p1p1p1/P1P1P1P1/8/P1P1P1P1/4K3 w - - 0 1"),
  });
  row({
    work: "Look for an ending, usually and at the search's limit",
    ours: `${millis(usual)}, ${millis(worst)}`,
    target: "50 ms",
    met: worst <= 50,
    extra: true,
  });
}

await perftRow();
await endingRow();
if (existsSync(DATA)) {
  const games = readFileSync(new URL(GAMES, DATA), "utf8").trim().split(/\s+(?=\[Event )/);
  await replayRows(games);
  await listRows(games);
} else {
  row({ work: "PGN", ours: "skipped: ../shared/data is missing" });
}
