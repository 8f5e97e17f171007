// Checks a square maze, given as each cell's open sides in reading order: bits 0 to 3 are up, right, down and left.
import assert from "node:assert/strict";

/** Throws unless exactly one route joins any two cells, and no passage leads outside. */
export function assertPerfect(passages, length) {
  assert.equal(passages.length, length * length);
  const across = [-length, 1, length, -1];
  const [seen, waiting] = [new Uint8Array(passages.length), [0]];
  let [cells, openSides] = [0, 0];
  seen[0] = 1;
  while (waiting.length) {
    const cell = waiting.pop();
    cells++;
    for (let side = 0; side < 4; side++) {
      if (!(passages[cell] & (1 << side))) continue;
      const next = cell + across[side];
      const wraps = side % 2 === 1 && Math.floor(next / length) !== Math.floor(cell / length);
      if (wraps || !(passages[next] & (1 << (side ^ 2)))) assert.fail(`Side ${side} of cell ${cell} leads nowhere`);
      openSides++;
      if (!seen[next]) waiting.push(next);
      seen[next] = 1;
    }
  }
  assert.equal(cells, passages.length, "Some cells cannot be reached");
  assert.equal(openSides / 2, cells - 1, "The maze has a loop");
}
