// Runs one errand, in a copy of the game that has no window.

import { take_on } from "./browser.js";
import { initSync } from "./transwarp.js";

onmessage = ({ data: { program, name, input } }) => {
  take_on(name, input);
  initSync({ module: program });
  postMessage(null);
};
