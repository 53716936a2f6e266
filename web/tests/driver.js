// Serves dist/ and drives the game in Chromium, by way of the probe that the real-window tests read too.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };
// As on GitHub Pages, it is not at the top of its site.
const FOLDER = "/transwarp/";
// Only a failing test waits this long.
const PATIENCE = 60_000;

export async function serve() {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.slice(FOLDER.length) || "index.html";
    const body = await readFile(join(ROOT, "dist", name)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "text/plain" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  return { address: `http://localhost:${server.address().port}${FOLDER}`, stop };
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
}

export class Game {
  // Errors in the console, and requests to other sites.
  faults = [];

  static async open(context, address, prepare = () => {}) {
    const game = Object.assign(new Game(), { page: await context.newPage() });
    const { page, faults } = game;
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => new URL(request.url()).origin === new URL(address).origin || faults.push(request.url()));
    await page.addInitScript(() => (globalThis.TRANSWARP_PROBE = "null"));
    await page.addInitScript(prepare);
    await page.goto(address);
    return game;
  }

  async until(awaited, isSo) {
    let probe;
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await this.page.waitForTimeout(30)) {
      assert.deepEqual(this.faults, []);
      probe = JSON.parse(await this.page.evaluate(() => globalThis.TRANSWARP_PROBE));
      if (probe && isSo(probe)) return probe;
    }
    assert.fail(`gave up waiting for ${awaited}, among ${probe?.controls.map(([label]) => label)}`);
  }

  async atRest() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    const rested = () => this.until("the animation to end", (probe) => probe.settled && !probe.busy && !probe.in_burst);
    await rested();
    // Panels are drawn before the animation advances, so a card opens a frame after its end.
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    return rested();
  }

  async send(input) {
    const { inputs } = await this.atRest();
    await input();
    await this.until("the input to arrive", (probe) => probe.inputs > inputs);
    return this.atRest();
  }

  press = (key) => this.send(() => this.page.keyboard.press(key));

  async clickAt([left, top, width, height]) {
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (await this.page.evaluate(() => navigator.maxTouchPoints > 0)) return this.send(() => this.page.touchscreen.tap(x, y));
    await this.page.mouse.move(x, y);
    await this.until("the pointer", (probe) => probe.settled && !probe.awaits_double_click && `${probe.pointer}` === `${[x, y]}`);
    return this.send(() => this.page.mouse.click(x, y));
  }

  async click(label) {
    const place = (probe) => probe.controls.find(([shown]) => shown.split(":")[0] === label)?.[1];
    return this.clickAt(place(await this.until(label, (probe) => probe.settled && place(probe))));
  }

  async clickSector([row, col]) {
    const [left, top, width, height] = (await this.atRest()).sector_0_0;
    return this.clickAt([left + width * col, top + height * row, width, height]);
  }

  async hold([left, top, width, height], milliseconds) {
    const touches = await this.page.context().newCDPSession(this.page);
    await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: left + width / 2, y: top + height / 2 }] });
    await this.page.waitForTimeout(milliseconds);
    return this.send(() => touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }));
  }

  async slide([x, y], [across, down]) {
    const touches = await this.page.context().newCDPSession(this.page);
    const touch = (type, share) => touches.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + share * across, y: y + share * down }] });
    for (const share of [0, 0.25, 0.5, 0.75, 1]) await touch(share ? "touchMove" : "touchStart", share).then(() => this.atRest());
    return this.send(() => touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }));
  }

  says = (words) => this.until(words, (probe) => probe.controls.some(([label]) => label.includes(words)));

  async close() {
    assert.deepEqual(this.faults, []);
    await this.page.close();
  }
}
