// What the game asks of the browser. The Rust half is in `src/platform/browser`.

const element = (selector) => document.querySelector(selector);

// The game sleeps until its canvas has an event.
function wakeGame() {
  element("#game").blur();
  element("#game").focus();
}

export function listen() {
  // The game takes every other key for itself. These copy, paste, reload, zoom and so on.
  const isBrowsers = (event) => (event.ctrlKey || event.metaKey) && "cvxrl+-=0".includes(event.key.toLowerCase());
  addEventListener("keydown", (event) => isBrowsers(event) && event.stopPropagation(), true);
  addEventListener("paste", wakeGame);
  addEventListener("hashchange", () => location.reload());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    bring(event.dataTransfer.files[0]);
  });
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, allowSound, true);
  element("#game").addEventListener("webglcontextlost", () => show_failure("The browser has taken its graphics away.\nReload the page, and Continue picks the game up."));
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) show_failure("Transwarp has met a bug.\nReload the page, and Continue picks the game up.");
  });
}

// The page

export function show_game() {
  element("#cover").hidden = true;
  element("#game").focus();
  // Without them there is still the music.
  fetchSounds().catch(console.warn);
}

export function show_failure(text) {
  element("#status").textContent = text;
  element("progress").hidden = true;
  element("#cover").hidden = false;
}

export const page_address = () => location.origin + location.pathname;

export function take_fragment() {
  const fragment = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  return fragment;
}

export const ask_for_text = () => prompt("Paste it here.");
export const is_probed = () => "TRANSWARP_PROBE" in globalThis;
export const set_probe = (json) => (globalThis.TRANSWARP_PROBE = json);

// Storage

// Other sites can share this one's origin.
const PREFIX = "transwarp:";

// Where storage is forbidden even reading throws. It then seems empty, and `store` says why.
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const stored = (path) => ifAllowed(() => localStorage.getItem(PREFIX + path));
export const forget = (path) => ifAllowed(() => localStorage.removeItem(PREFIX + path));

export function stored_paths() {
  const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

export function store(path, value) {
  try {
    localStorage.setItem(PREFIX + path, value);
  } catch (error) {
    return error.name === "QuotaExceededError"
      ? "This browser's storage is full, so nothing more is being saved. You can play on. To make room, go to Saves and scenarios, export your games under Back up, and delete some."
      : "This browser does not let the game save, so all that you do is lost when the page closes. You can play on, or allow site data for this page.";
  }
}

// Files

// One byte past the largest file that the game reads, so that it can refuse a larger one.
const MOST_BROUGHT = 256 * 2 ** 20 + 1;
let brought;

async function bring(file) {
  if (!file) return;
  brought = { name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_BROUGHT).arrayBuffer()), isNew: true };
  wakeGame();
}

export function ask_for_file() {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => bring(picker.files[0]);
  picker.click();
}

export function take_brought_name() {
  if (!brought?.isNew) return;
  brought.isNew = false;
  return brought.name;
}

export const brought_bytes = (name, most) => (brought?.name === name ? brought.bytes.subarray(0, most) : undefined);

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Errands

const errands = new Map();
let errandsStarted = 0;
let ownErrand;

export function start_errand(program, name, input, delay) {
  const errand = { news: [], isOver: false };
  const end = () => {
    errand.isOver = true;
    errand.worker.terminate();
  };
  errand.timer = setTimeout(() => {
    errand.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    errand.worker.onmessage = ({ data }) => (data === null ? end() : errand.news.push(data));
    errand.worker.onerror = end;
    errand.worker.postMessage({ program, name, input });
  }, delay);
  errands.set(++errandsStarted, errand);
  return errandsStarted;
}

export function call_off_errand(number) {
  clearTimeout(errands.get(number).timer);
  errands.get(number).worker?.terminate();
  errands.delete(number);
}

export const errand_news = (number) => errands.get(number).news.shift();
export const is_errand_over = (number) => errands.get(number).isOver;
export const take_on = (name, input) => (ownErrand = [name, input]);
export const own_errand = () => ownErrand;
export const tell_page = (json) => postMessage(json);

// Sound

const SAMPLE_RATE = 22050;
const SAMPLES_IN_PIECE = 1024;
// Enough to outlast a slow frame, and little enough that a shot is heard with its picture.
const SECONDS_AHEAD = 0.15;
const sound = { until: 0, files: {} };

async function fetchSounds() {
  sound.files = await (await fetch("sounds.json")).json();
}

export const sound_file = (name) => sound.files[name] && Uint8Array.from(atob(sound.files[name]), (byte) => byte.charCodeAt(0));
export const play_sound = (fill) => (sound.fill = fill);

function allowSound() {
  sound.context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  wake_sound();
}

export function wake_sound() {
  if (!sound.context || !sound.fill) return;
  sound.context.resume();
  sound.timer ??= setInterval(queueSound, 25);
}

function queueSound() {
  const { context } = sound;
  sound.until = Math.max(sound.until, context.currentTime + 0.02);
  while (sound.until < context.currentTime + SECONDS_AHEAD) {
    const samples = sound.fill(SAMPLES_IN_PIECE);
    if (!samples) {
      sound.timer = clearInterval(sound.timer);
      return;
    }
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    // On a whole sample, or each join would click.
    source.start(Math.round(sound.until * SAMPLE_RATE) / SAMPLE_RATE);
    sound.until += buffer.duration;
  }
}
