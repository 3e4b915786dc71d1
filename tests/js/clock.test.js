import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { window } from "./page.js";
import { Clock, minutes } from "../../web/js/board/clock.js";

let clock;

function started(limit, options) {
  clock = new Clock(document.createElement("div"), options);
  clock.set({ limit });
  clock.start();
  return clock;
}

function pass(seconds) {
  for (let left = seconds * 1000; left > 0; left -= 100) mock.timers.tick(100);
}

function setHidden(value) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new window.Event("visibilitychange"));
}

const shown = () => clock.element.textContent;

beforeEach(() => mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1_000_000 }));
afterEach(() => {
  clock?.pause();
  setHidden(false);
  mock.timers.reset();
});

test("seconds are written as minutes", () => {
  assert.deepEqual([0, 9, 90, 7200].map(minutes), ["0:00", "0:09", "1:30", "120:00"]);
});

test("it counts down, warns at ten seconds and ends once", async () => {
  let ends = 0;
  started(15, { onEnd: () => ends++ });
  pass(4.5);
  assert.deepEqual([shown(), clock.element.classList.contains("low")], ["0:11", false]);
  pass(0.5);
  assert.deepEqual([shown(), clock.element.classList.contains("low")], ["0:10", true]);
  pass(20);
  await Promise.resolve();
  assert.deepEqual([shown(), clock.running, clock.state.spent, ends], ["0:00", false, 15_000, 1]);
});

test("an untimed round counts up", () => {
  started(null);
  pass(61);
  assert.equal(shown(), "1:01");
});

test("pauses lose no fraction of a second", () => {
  started(90);
  for (let turn = 0; turn < 5; turn++) {
    pass(0.4);
    clock.pause();
    pass(3);
    clock.start();
  }
  assert.deepEqual([clock.state.spent, shown()], [2000, "1:28"]);
});

test("a timer that fires late costs no time", () => {
  started(90);
  mock.timers.setTime(Date.now() + 30_000);
  pass(1);
  assert.equal(shown(), "0:59");
});

for (const [waits, left] of [
  [true, "1:20"],
  [false, "0:50"],
]) {
  const whose = waits ? "a player's clock waits" : "a class's clock runs on";

  test(`${whose} while the page is hidden`, () => {
    let saves = 0;
    started(90, { waits, onLeave: () => saves++ });
    pass(10);
    setHidden(true);
    pass(30);
    setHidden(false);
    assert.deepEqual([shown(), saves], [left, 1]);
  });

  test(`${whose} while the page is closed`, () => {
    started(90, { waits });
    pass(10);
    const saved = JSON.stringify(clock.state);
    clock.pause();
    pass(30);
    clock = new Clock(document.createElement("div"), { waits });
    clock.set(JSON.parse(saved));
    assert.deepEqual([shown(), clock.running], [left, true]);
  });
}

test("setting the system's clock back gives no time back", () => {
  started(90);
  pass(10);
  mock.timers.setTime(Date.now() - 60_000);
  assert.equal(clock.state.spent, 10_000);
});
