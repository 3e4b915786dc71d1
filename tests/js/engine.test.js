import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { prepare } from "../../web/js/platform/engine.js";

test("what a failed worker says later does not hide the cause", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let hear;
  globalThis.Worker = class {
    constructor() {
      hear = (data) => this.onmessage({ data });
    }
    postMessage() {}
    terminate() {}
  };
  const notices = document.getElementById("notices");
  prepare("ang");
  prepare("runic");
  hear({ failed: "lexicon.bin could not be loaded (404)" });
  hear({ alive: true });
  hear({ loaded: "ang" });
  t.mock.timers.tick(60_000);
  assert.match(notices.textContent, /lexicon.bin could not be loaded \(404\)/);

  notices.querySelector("button").click();
  t.mock.timers.tick(60_000);
  assert.match(notices.textContent, /stalled/);
});
