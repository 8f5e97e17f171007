// Our wasm and its peers in one engine. The argument is the folder that holds the two builds.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { Chess as ChessJs } from "chess.js";
import { Chess } from "chessops/chess";
import { perft } from "chessops/debug";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";

import { megabytes, millis, row } from "../support/report.js";

const GAMES = new URL("../../../shared/data/chess/pgn/shakmaty-lichess_db_100k.pgn", import.meta.url);
const PERFT_5 = 4_865_609;

let instances = 0;

/** A new instance of one build, with memory of its own. */
async function load(build) {
  const folder = `${process.argv[2]}/${build}`;
  const rules = await import(`${pathToFileURL(`${folder}/rules.js`)}?${instances++}`);
  const { memory } = rules.initSync({ module: readFileSync(`${folder}/rules_bg.wasm`) });
  return { ...rules, memory };
}

/** The best time of some runs, each of which must give `expected`. */
function best(runs, expected, work) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    assert.equal(work(), expected);
    return performance.now() - start;
  });
  return Math.min(...times);
}

const times = (ratio) => `${ratio.toFixed(1)}×`;

function perftRows(builds) {
  const chessops = best(3, PERFT_5, () => perft(Chess.default(), 5));
  const chessJs = best(1, PERFT_5, () => new ChessJs().perft(5));
  for (const [name, rules] of Object.entries(builds)) {
    const ours = best(10, PERFT_5, () => rules.perft(5));
    row({
      work: `Chess: perft(5), the ${name}'s settings`,
      ours: `${millis(ours)} (${times(chessops / ours)})`,
      peer: `chessops ${millis(chessops)}, chess.js ${millis(chessJs)}`,
      target: "5× chessops",
      met: chessops / ours >= 5,
    });
  }
}

function replayWithChessops(text) {
  let plies = 0;
  for (const game of parsePgn(text)) {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      position.play(parseSan(position, san));
      plies++;
    }
  }
  return plies;
}

function replayWithChessJs(games) {
  return games.reduce((plies, text) => {
    const game = new ChessJs();
    game.loadPgn(text);
    // `history()` would play the game a second time.
    return plies + 2 * (game.moveNumber() - 1) + (game.turn() === "b" ? 1 : 0);
  }, 0);
}

const fileOf = (games, count) => Array.from({ length: count }, (_, index) => games[index % games.length]).join("\n\n");

function replayRows(builds, games) {
  const copies = 5;
  const [text, plies] = [fileOf(games, copies * games.length), replayWithChessops(games.join("\n\n"))];
  const rate = (time) => Math.round((1000 * games.length) / time).toLocaleString("en");
  const chessops = best(20, copies * plies, () => replayWithChessops(text)) / copies;
  const chessJs = best(3, plies, () => replayWithChessJs(games));
  for (const [name, rules] of Object.entries(builds)) {
    const ours = best(60, copies * plies, () => rules.replay(text)) / copies;
    row({
      work: `Chess: parse and replay PGN, the ${name}'s settings`,
      ours: `${rate(ours)} games/s (${times(chessops / ours)})`,
      peer: `chessops ${rate(chessops)}, chess.js ${rate(chessJs)}`,
      target: "3× chessops",
      met: chessops / ours >= 3,
    });
  }
}

async function listing(page, games, count) {
  const file = new TextEncoder().encode(fileOf(games, count));
  const worker = await load("worker");
  const answer = worker.import_file(file);
  const memory = worker.memory.buffer.byteLength;
  assert.equal(page.search_list(answer, ""), 100);
  const time = best(5, answer.length, () => worker.import_file(file).length);
  return { time, memory, pageTime: best(5, 0, () => page.search_list(answer, "rated nobody")) };
}

async function listRows(page, games) {
  const whole = await listing(page, games, 10_000);
  row({
    work: "Chess: list 10,000 games, without drawing the list",
    ours: `${millis(whole.time + whole.pageTime)}, ${megabytes(whole.memory)}`,
    target: "1 s",
    met: whole.time + whole.pageTime <= 1000,
  });

  // 100,000 whole games are past the limit on a file's size, so these have a few tags and 20 moves.
  const otherTags = /^\[(?!(Event|Date|White|Black|Result) ).*\n|\{.*?\} /gm;
  const short = games.map((game) => game.replace(otherTags, "").replace(/ 21\. .*/, " *"));
  const [small, large] = [await listing(page, short, 10_000), await listing(page, short, 100_000)];
  const [time, memory] = [large.time / small.time, large.memory / small.memory];
  row({
    work: "Chess: list 100,000 short games against 10,000",
    ours: `time ${times(time)} (${millis(large.time)}), memory ${times(memory)} (${megabytes(large.memory)})`,
    target: "12× each",
    met: time <= 12 && memory <= 12,
  });
  row({
    work: "Chess: the page takes in 100,000 games and searches them all",
    ours: millis(large.pageTime),
    target: "50 ms",
    met: large.pageTime <= 50,
  });
}

function endingRows(page) {
  const ordinary = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 0 8";
  // So many pawn moves are left behind the wall that the search uses its whole budget.
  const hardest = "4k3/p1p1p1p1/8/p1p1p1p1/P1P1P1P1/8/P1P1P1P1/4K3 w - - 0 1";
  const [usual, worst] = [ordinary, hardest].map((fen) => best(20, false, () => page.has_ended(fen)));
  row({
    work: "Chess: look for an ending, usually and at the search's limit",
    ours: `${millis(usual)}, ${millis(worst)}`,
    target: "50 ms",
    met: worst <= 50,
  });
}

const builds = { page: await load("page"), worker: await load("worker") };
perftRows(builds);
endingRows(builds.page);
if (existsSync(GAMES)) {
  const games = readFileSync(GAMES, "utf8").trim().split(/\s+(?=\[Event )/);
  replayRows(builds, games);
  await listRows(builds.page, games);
} else {
  row({ work: "Chess: PGN", ours: "skipped: ../shared/data is missing" });
}
