// Each game from its first move to its end, with a reload on the way.
import { GAMES } from "../support/games.js";
import { CLASSIC_ROUTE } from "../support/maze.js";

// A colour that the browser cannot read is computed as rgba(0, 0, 0, 0).
const OPAQUE = /^rgb\(/;

/** Opens a dialog from More, and closes it. */
export async function readHelp(player) {
  const dialog = 'dialog[open][aria-label="Help"]';
  await player.click("button", "More");
  await player.click("#more-menu button", "Help");
  await player.style(dialog, "backgroundColor").toMatch(OPAQUE);
  await player.click(`${dialog} button`, "Close");
  await player.expectCount("dialog[open]", 0);
}

async function maze(player) {
  const place = () => [...document.querySelectorAll("#board td")].findIndex((cell) => cell.hasAttribute("aria-current"));
  await player.style("#board td.right", "borderRightStyle").toBe("solid");
  await player.style("#board td.right", "borderRightWidth").toMatch(/^[1-9]/);
  await player.style("#board td.right", "borderRightColor").toMatch(OPAQUE);
  // On the start, the player is a ring.
  await player.style("circle.player", "stroke").toMatch(OPAQUE);

  // Three cells right and two down, in rows of twelve.
  await player.walk(CLASSIC_ROUTE.slice(0, 5));
  await player.poll(place).toBe(27);
  await player.reload();
  await player.poll(place).toBe(27);

  await player.walk(CLASSIC_ROUTE.slice(5, 10));
  await readHelp(player);
  await player.walk(CLASSIC_ROUTE.slice(10));
  await player.expectMessage("reached the end");
}

/** Runs in the page. Firefox 115 gives these images no natural size, so they are decoded. */
async function countDrawnPieces() {
  const pieces = await Promise.allSettled([...document.querySelectorAll("[role=gridcell] img")].map((piece) => piece.decode()));
  return pieces.filter(({ status }) => status === "fulfilled").length;
}

async function chess(player) {
  const square = (name) => `[role=gridcell][aria-label^="${name},"]`;
  const pick = async (names) => {
    for (const name of names.split(" ")) await player.click(square(name));
  };
  const movedPawns = `${square("f3")} img, ${square("e5")} img`;
  await player.style(square("a1"), "backgroundColor").toMatch(OPAQUE);
  await player.poll(countDrawnPieces).toBe(32);

  await pick("f2 f3 e7 e5");
  await player.expectCount(movedPawns, 2);
  await player.reload();
  await player.expectCount(movedPawns, 2);

  await readHelp(player);
  await pick("g2 g4 d8 h4");
  await player.expectMessage("Checkmate");

  // The worker keeps a collection, and the page lists it.
  await player.click("button", "More");
  await player.click("#more-menu button", "Add to a collection");
  await player.click("dialog[open] button", "Add");
  await player.click("dialog[open] button", "Open it there");
  await player.click(".neighbours a");
  await player.click("button", "Practise");
  await player.expectCount(".trainer [role=gridcell] img", 32);
  await pick("a7 a6");
  await player.expectMessage("e5");
}

async function mines(player) {
  const hidden = '[id^=Button-][aria-label^="hidden"]';
  await player.style(hidden, "backgroundColor").toMatch(OPAQUE);

  await player.click("#Button-0-0");
  // The odds come from the worker.
  await player.click("button", "Odds");
  await player.expectCount('#Button-0-1[aria-label^="hidden, 66.7%"]', 1);
  for (let column = 1; column < 8; column++) await player.click(`#Button-${column}-0`);
  await player.expectCount(hidden, 16);
  await player.reload();
  await player.expectCount(hidden, 16);

  await readHelp(player);
  for (let column = 0; column < 8; column++) await player.click(`#Button-${column}-2`);
  await player.expectMessage("Cleared");

  await player.click("button", "Review");
  await player.expectMessage("guess");
  await player.click(".stepper a");
  await player.expectCount(".lesson #Button-0-0", 1);
  await player.click(".lesson button", "Hint");
  await player.style(".lesson .marked", "backgroundColor").toMatch(OPAQUE);
}

/** `win(player)` plays the game that `link` opens. */
export const PLAY_THROUGHS = [
  { ...GAMES.maze, win: maze },
  { ...GAMES.chess, win: chess },
  { ...GAMES.mines, win: mines },
];
