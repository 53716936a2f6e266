// How long the game in dist/ takes to open and to answer, in Chromium: `npm run bench`.

import { Game, launch, serve } from "./driver.js";

const ROUNDS = 3;
const LINKS = ["", "#skirmish&seed=41", "#puzzle&number=777", "#engagement&level=admiral&seed=41", "#war&rank=12&seed=41"];

const median = (times) => Math.round(times.sort((a, b) => a - b)[times.length >> 1]);

// A page that is busy cannot run a timer, so the longest gap between ticks is its longest freeze.
function watchForFreezes() {
  let last = performance.now();
  setInterval(() => {
    globalThis.longestFreeze = Math.max(globalThis.longestFreeze ?? 0, performance.now() - last);
    last = performance.now();
  }, 5);
}

async function visit(browser, address) {
  const visitor = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const game = await Game.open(visitor, address, watchForFreezes);
  await game.page.locator("#cover").waitFor({ state: "hidden" });
  const opening = await game.page.evaluate(() => performance.now());
  while ((await game.atRest()).dialog) await game.press("Enter");
  await game.page.evaluate(() => (globalThis.longestFreeze = 0));
  await game.press("h");
  const hint = await game.page.evaluate(() => globalThis.longestFreeze);
  await visitor.close();
  return { opening, hint };
}

const [site, browser] = await Promise.all([serve(), launch()]);
for (const link of LINKS) {
  const visits = [];
  while (visits.length < ROUNDS) visits.push(await visit(browser, site.address + link));
  const [opening, hint] = ["opening", "hint"].map((figure) => median(visits.map((each) => each[figure])));
  console.log(`${(link || "title").padEnd(36)} opens in ${opening} ms; longest freeze after H ${hint} ms`);
}
await browser.close();
site.stop();
