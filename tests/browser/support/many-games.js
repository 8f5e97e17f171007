// A heavy player's data, made from the sample's games.
import { readFileSync } from "node:fs";

const sample = JSON.parse(readFileSync(new URL("../../samples/backup-1.json", import.meta.url), "utf8")).entries;
const GAMES = sample.filter(({ key }) => key.startsWith("caselle.game."));
/** Half of the results are at the first. */
const LEVELS = ["maze.easy", "mines.beginner", "mines.expert", "maze.medium", "maze.hard"].flatMap((level, index) => (index ? [level] : Array(4).fill(level)));
const START = Date.UTC(2023, 0, 1);
const THREE_YEARS = 3 * 365 * 86_400_000;

/** Spread like the app's own random ids. */
const id = (number) => ((BigInt(number + 1) * 0x9e3779b97f4bn) % (1n << 48n)).toString(16).padStart(12, "0");
const when = (number, count) => START + Math.floor((number * THREE_YEARS) / count);

/** The sample's entries as format 1 stored them. */
export const SAMPLE_VALUES = Object.fromEntries(sample.map(({ key, value }) => [key, JSON.stringify(value)]));

/** Entries of format 1, over three years. The oldest is first. */
export function manyEntries(games, results = 0) {
  const entries = Array.from({ length: games }, (_, number) => {
    const { key, value: { data } } = GAMES[number % GAMES.length];
    const save = { ...data, updated: when(number, games) };
    return { key: key.replace(/[0-9a-f]{12}$/, id(number)), value: { version: 1, data: save } };
  });
  const levels = new Map();
  for (let number = 0; number < results; number++) {
    const level = LEVELS[number % LEVELS.length];
    if (!levels.has(level)) levels.set(level, []);
    levels.get(level).push({ id: id(number), when: when(number, results), won: number % 5 > 0, time: 9000 + ((number * 7919) % 60_000), moves: 40 });
  }
  return [...entries, ...[...levels].map(([level, data]) => ({ key: `caselle.results.${level}`, value: { version: 1, data } }))];
}

export const manyValues = (games, results) => Object.fromEntries(manyEntries(games, results).map(({ key, value }) => [key, JSON.stringify(value)]));

export const backupOf = (entries) => JSON.stringify({ format: "caselle-backup", version: 1, entries, aside: [] });
