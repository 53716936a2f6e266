// The game in dist/, in a real browser. Some tests compare it with the desktop's, which `cargo run` gives.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Game, ROOT, launch, serve } from "./driver.js";

const WAR = ["war", "--rank", "4", "--seed", "12"];
const WAR_LINK = "#war&rank=4&seed=12";
const BATTLE = `name = "<img src=x onerror=alert(1)>"
rules = "engagement"
objective = "solve"
colony = [{ at = [1, 4] }]
ship = [{ class = "federation", player = true, at = [3, 3] }, { class = "klingon", at = [3, 4], aim = "n", tactic = "hold" }]
`;
// The keypad's digits, from the north-west.
const DIGITS = { nw: "7", n: "8", ne: "9", w: "4", e: "6", sw: "1", s: "2", se: "3" };
const KEYS = { move: [], phasers: ["f"], torpedo: ["t"], push: ["p"], pull: ["g"], board: ["b"], shields: ["s", "Enter"] };

const folder = mkdtempSync(join(tmpdir(), "transwarp-"));
let site, browser;

before(async () => ([site, browser] = await Promise.all([serve(), launch()])));
after(async () => {
  await browser.close();
  site.stop();
  rmSync(folder, { recursive: true });
});

function desktop(words, input) {
  const [program, ...lead] = process.env.TRANSWARP ? [process.env.TRANSWARP] : ["cargo", "run", "--quiet", "--no-default-features", "--"];
  const env = { ...process.env, TRANSWARP_HOME: join(folder, "home") };
  return execFileSync(program, [...lead, ...words], { cwd: ROOT, env, input, encoding: "utf8", maxBuffer: 1e8 });
}

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const battleLink = () => "#" + desktop(["share", written("battle.toml", BATTLE)]).trim();
const rectOf = (probe, wanted) => probe.controls.find(([label]) => label === wanted)?.[1];

// Each test has a browser of its own. A small one is quicker to draw.
function play(name, steps, device = { viewport: { width: 896, height: 504 } }) {
  test(name, async (context) => {
    const visitor = await browser.newContext(device);
    context.after(() => visitor.close());
    await steps((fragment = "", prepare) => Game.open(visitor, site.address + fragment, prepare), visitor);
  });
}

async function pastCards(game) {
  let probe = await game.atRest();
  while (["introduction", "story", "briefing"].includes(probe.dialog)) probe = await game.press("Enter");
  return probe;
}

async function give(game, order) {
  const [verb, ...rest] = order.split(" ");
  const { steps } = await pastCards(game);
  if (verb === "warp") await game.clickSector(rest.map(Number)).then(() => game.press("Enter"));
  else if (verb === "end") while ((await game.press("e")).steps === steps) await game.page.waitForTimeout(400);
  else for (const key of [...KEYS[verb], ...rest.map((way) => DIGITS[way])]) await game.press(key);
}

// The desktop ace's orders up to its first reward, and the record that they make.
function firstBattle() {
  const [orders, record] = [[], join(folder, "desktop.json")];
  for (;;) {
    rmSync(record, { force: true });
    const lines = desktop(["text", ...WAR, "--json", "--record", record], [...orders, "hint\n"].join("\n"));
    const { state, hint } = JSON.parse(lines.trim().split("\n").at(-1));
    if (state.awaiting === "reward") return { orders, record: JSON.parse(readFileSync(record, "utf8")) };
    orders.push(hint.order);
  }
}

async function choose(game, button, file) {
  const [picker] = await Promise.all([game.page.waitForEvent("filechooser"), game.click(button)]);
  await picker.setFiles(file);
}

play("a War's battle outlives a reload, is debriefed, and exports as the desktop's own record", async (open) => {
  const { orders, record } = firstBattle();
  const game = await open(WAR_LINK);
  for (const order of orders.slice(0, 4)) await give(game, order);
  const { scene } = await game.atRest();
  await game.page.reload();
  assert.equal((await game.atRest()).screen, "title");
  assert.deepEqual((await game.click("Continue")).scene, scene);
  for (const order of orders.slice(4)) await give(game, order);
  await game.click("Debrief");
  await game.says("turn 1: ");
  await game.close();

  const later = await open();
  for (const label of ["Saves and scenarios", "Back up"]) await later.click(label);
  const [download] = await Promise.all([later.page.waitForEvent("download"), later.click("Export")]);
  await download.saveAs(join(folder, "browser.twhome"));
  desktop(["import", join(folder, "browser.twhome")]);
  const [only, ...others] = readdirSync(join(folder, "home/autosaves"));
  const { label, ...played } = JSON.parse(readFileSync(join(folder, "home/autosaves", only), "utf8"));
  assert.deepEqual([played, others], [record, []]);
  await later.close();
});

play("a link's puzzle is solved by mouse, and its name stays text", async (open) => {
  const game = await open(battleLink());
  await pastCards(game);
  await game.click("Push");
  await game.clickSector([3, 4]);
  assert.equal((await game.click("End turn")).scene.turn.ending, "solved");
  assert.equal(await game.page.locator("img").count(), 1);
  await game.close();
});

const PHONES = { upright: { width: 390, height: 664 }, sideways: { width: 780, height: 360 } };
const ON_BUTTONS = { phasers: "Phasers", torpedo: "Torpedo", push: "Push", pull: "Pull", board: "Board" };

// Once to see what it would do, and again to do it.
async function tapTwice(game, tap) {
  const { steps } = await game.atRest();
  const previewed = await tap();
  assert.equal(previewed.steps, steps);
  assert.ok(rectOf(previewed, "Tap again"));
  assert.ok((await tap()).steps > steps);
}

async function giveByTouch(game, order) {
  const [verb, ...rest] = order.split(" ");
  const { steps, scene } = await pastCards(game);
  if (verb === "warp") return game.clickSector(rest.map(Number)).then(() => game.click("Warp"));
  if (verb === "shields") return tapTwice(game, () => game.click("Shields"));
  if (verb === "end") return (await game.click("End turn")).steps > steps || game.page.waitForTimeout(400).then(() => game.click("End anyway"));
  const [row, col] = scene.ships[0].at;
  const [down, across] = [["n", "s"], ["w", "e"]].map(([less, more]) => rest[0].includes(more) - rest[0].includes(less));
  const reach = verb === "move" ? 1 : [1, 2, 3, 4, 5, 6, 7].find((far) => isTaken(scene, [row + far * down, col + far * across]));
  if (verb !== "move") await game.click(ON_BUTTONS[verb]);
  await tapTwice(game, () => game.clickSector([row + reach * down, col + reach * across]));
}

const isTaken = (scene, at) => [...scene.ships, ...scene.terrain].some((thing) => `${thing.at}` === `${at}`);

for (const [held, viewport] of Object.entries(PHONES)) {
  const phone = { viewport, hasTouch: true, isMobile: true };
  play(`on a phone held ${held}, a long press only explains and a link's puzzle is solved by taps`, async (open) => {
    const game = await open(battleLink());
    const start = await pastCards(game);
    const pressed = await game.hold(rectOf(start, "End turn"), 2000);
    assert.ok(rectOf(pressed, "End turn"), 'a tap would have made it "End anyway"');
    assert.equal((await game.clickSector([3, 4])).steps, start.steps);
    await tapTwice(game, () => game.click("Push it"));
    assert.equal((await game.click("End turn")).scene.turn.ending, "solved");
    await game.close();
  }, phone);

  play(`on a phone held ${held}, a War's battle outlives a reload and gives its reward`, async (open) => {
    const { orders } = firstBattle();
    const game = await open(WAR_LINK);
    for (const order of orders.slice(0, 3)) await giveByTouch(game, order);
    const { scene } = await game.atRest();
    await game.page.reload();
    assert.deepEqual((await game.click("Continue")).scene, scene);
    for (const order of orders.slice(3)) await giveByTouch(game, order);
    await tapTwice(game, () => game.click("Reward 1"));
    await game.close();
  }, phone);
}

play("on a phone the menu has the log, and a slider is moved by a slide along it but not by one across it", async (open) => {
  const game = await open("#engagement&seed=3");
  await pastCards(game);
  await game.click("Menu");
  assert.equal((await game.click("Log")).dialog, "log");
  await game.click("Back");
  const speed = ({ controls }) => controls.find(([label]) => label === "Animation speed")[1];
  const before = await game.click("Settings");
  const [left, top, width, height] = speed(before);
  const scrolled = await game.slide([left + 0.7 * width, top + height / 2], [4, -60]);
  assert.deepEqual(scrolled.settings, before.settings);
  assert.ok(speed(scrolled)[1] < top - 30);
  const slid = await game.slide([left + width / 2, speed(scrolled)[1] + height / 2], [width / 2, 4]);
  assert.equal(slid.settings.animation_speed, 4);
  await game.close();
}, { viewport: PHONES.upright, hasTouch: true, isMobile: true });

play("on a phone a far sector takes two taps", async (open) => {
  const game = await open("#engagement&seed=3");
  const { scene } = await pastCards(game);
  const [row, col] = scene.ships[0].at;
  const far = [-2, 2].flatMap((down) => [-1, 0, 1].map((across) => [row + down, col + across]));
  const there = far.find((at) => at[0] >= 0 && !isTaken(scene, at));
  await tapTwice(game, () => game.clickSector(there));
  assert.deepEqual((await game.atRest()).scene.ships[0].at, there);
  await game.close();
}, { viewport: PHONES.upright, hasTouch: true, isMobile: true });

play("on a phone the list stays scrolled when the slide ends on the map", async (open) => {
  const game = await open("#war&rank=1&seed=7");
  const { controls } = await pastCards(game);
  const [row, [, top]] = controls.find(([, [, , width]]) => width > 250);
  const scrolled = await game.slide([150, rectOf({ controls }, "More")[1] + 20], [0, -60]);
  assert.ok(rectOf(scrolled, row)[1] < top - 30);
  await game.close();
}, { viewport: PHONES.upright, hasTouch: true, isMobile: true });

play("a bad link says why, and a second tab sees what the first has done", async (open) => {
  const first = await open("#puzzle&number=5000");
  assert.match((await first.atRest()).notices[0], /^This link cannot be opened: number is 5000/);
  const second = await open("#duel&seed=3");
  await pastCards(second);
  const { scene } = await second.press("5");
  await second.close();
  for (const label of ["Dismiss", "Saves and scenarios", "Unfinished"]) await first.click(label);
  assert.deepEqual((await first.click("Load")).scene, scene);
  await first.close();
});

play("a desktop's home is imported, and the editor weighs its battle in a worker", async (open) => {
  const files = { "scenarios/mine.toml": BATTLE };
  const archive = written("desktop.twhome", JSON.stringify({ format: "transwarp-home", version: 1, files }));
  const game = await open();
  for (const label of ["Saves and scenarios", "Back up"]) await game.click(label);
  await choose(game, "Open a file…", archive);
  await game.says("Added 1 file.");
  for (const label of ["Back", "Editor", "Open", "mine"]) await game.click(label);
  await game.says("solutions");
  await game.close();
});

for (const [kind, prepare] of Object.entries({
  "is full": () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }),
  "does not let the game save": () => Object.defineProperty(globalThis, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }),
})) {
  play(`a browser that ${kind} gets one warning, and the game goes on`, async (open) => {
    const game = await open("#war&rank=1&seed=7", prepare);
    await pastCards(game);
    await game.press("5");
    const { notices, scene } = await game.press("Enter");
    assert.deepEqual([notices.length, notices[0].includes(kind), scene.turn.number], [1, true, 2]);
    await game.close();
  });
}

play("sound starts at the first gesture, and the game opens again with no network", async (open, visitor) => {
  const game = await open("", () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
      globalThis.loudest = Math.max(globalThis.loudest ?? 0, ...this.buffer.getChannelData(0));
      start.call(this, time);
    };
  });
  await game.atRest();
  assert.equal(await game.page.evaluate(() => globalThis.loudest), undefined);
  const { controls } = await game.click("Settings");
  await game.page.waitForFunction(() => globalThis.loudest > 0.01);
  // The music needs no file, so only what is heard without it shows that the sounds have been fetched.
  const [left, top, , height] = controls.find(([label]) => label === "Music")[1];
  assert.equal((await game.clickAt([left, top, 4, height])).settings.music_volume, 0);
  await game.page.evaluate(() => (globalThis.loudest = 0));
  await game.click("Done");
  await game.page.waitForFunction(() => globalThis.loudest > 0.01);

  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  await game.close();
  site.stop();
  await visitor.setOffline(true);
  const again = await open("#puzzle&number=214");
  assert.equal((await again.atRest()).screen, "battle");
  await again.close();
  site = await serve();
});

play("without WebGL2 the page says so", async (open) => {
  const game = await open("", () => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.page.getByText("Transwarp needs WebGL2").waitFor();
  await game.close();
});
