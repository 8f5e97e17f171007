// The games in the browsers other than Chromium.
import { cp } from "node:fs/promises";
import { basename } from "node:path";

import { expect, test as base } from "@playwright/test";

import { ENGINES } from "./engines/launch.js";
import { PLAY_THROUGHS, readHelp } from "./engines/play-through.js";
import { playerOf } from "./engines/player.js";
import { programs } from "./engines/programs.js";
import { DIST } from "./support/chromium.js";
import { serveFolder } from "./support/file-server.js";
import { SAMPLE_VALUES } from "./support/many-games.js";
import { CLASSIC_ROUTE, chooseTurnedPhotograph, tallnessOfFigure } from "./support/maze.js";

for (const { name, launch, needs } of ENGINES) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async programs({}, use, info) {
      const started = await programs();
      await use(started);
      await started.stop();
      if (info.status !== info.expectedStatus) await info.attach("output", { body: started.output });
    },
    player: ({ programs }, use) => launch(programs, (page) => use(playerOf(page))),
    /** Serves a folder as an origin that the browser has never seen. */
    // eslint-disable-next-line no-empty-pattern -- As above.
    async serve({}, use) {
      const sites = [];
      await use(async (folder) => {
        sites.push(await serveFolder(folder));
        return sites.at(-1);
      });
      for (const site of sites) await site.close();
    },
  });

  test.describe(name, () => {
    test.skip(Boolean(needs) && !process.env[needs], `${needs} is not set`);
    test.slow();

    test("each game is drawn, survives a reload and can be won", async ({ player, serve }) => {
      const site = await serve(DIST);
      for (const game of PLAY_THROUGHS) {
        await test.step(game.name, async () => {
          await player.open(site.url + game.link);
          await game.win(player);
        });
      }
      expect(await player.errors()).toBe("");
    });

    test("a page that is left in mid-save holds up no other, and carries on after Back", async ({ player, serve }) => {
      const site = await serve(DIST);
      await player.open(`${site.url}maze/classic`);
      for (const steps of [3, 6]) {
        await player.walk(CLASSIC_ROUTE.slice(steps - 3, steps));
        await player.open(`${site.url}chess`);
        await player.back();
        await player.expectCount("#directions li", steps);
        await player.expectCount(".notice", 0);
      }
      await player.reload();
      await player.expectCount("#directions li", 6);
      await player.expectCount(".notice", 0);
    });

    test("format 1 is migrated by the worker, and listed", async ({ player, serve }) => {
      const site = await serve(DIST);
      await player.open(`${site.url}chess`);
      await player.poll(new Function(`Object.assign(localStorage, ${JSON.stringify(SAMPLE_VALUES)}); return true;`)).toBe(true);
      await player.open(`${site.url}maze`);
      await player.expectCount("#directions li", 4);
      await player.click("header button", "Recent games");
      await player.expectCount("dialog li svg.thumbnail", 7);
      await player.poll(() => Object.keys(localStorage).join()).toBe("caselle-theme");
      expect(await player.errors()).toBe("");
    });

    test("a photograph is traced the way up that the camera was held", async ({ player, serve }) => {
      await player.open(`${(await serve(DIST)).url}maze`);
      await player.click("button", "New maze");
      await player.click("dialog button", "Picture");
      await player.poll(chooseTurnedPhotograph).toBe(true);
      await player.poll(tallnessOfFigure).toBe(3);
    });

    test("a first visit downloads no file twice", async ({ player, serve }, info) => {
      // The service worker asks for every file again, and this server lets nothing be cached.
      const folder = info.outputPath("site");
      await cp(DIST, folder, { recursive: true, filter: (file) => basename(file) !== "service-worker.js" });
      for (const game of PLAY_THROUGHS) {
        const site = await serve(folder);
        await player.open(site.url + game.link);
        // A dialog needs the parts that load last.
        await readHelp(player);
        await player.poll(() => document.readyState === "complete" && [...document.images].every((image) => image.complete)).toBe(true);
        const paths = site.sent.map(({ path }) => path);
        expect.soft(paths.filter((path, index) => paths.indexOf(path) < index), game.name).toEqual([]);
      }
    });
  });
}
