// The main program around a JavaScript solution that is only a function. README.md gives the
// protocol. With --drive, it is also that function's driver, as in drivers/protocol.hpp.
"use strict";

const fs = require("fs");
const process = require("process");
const vm = require("vm");

const [CASES, RESULTS, PAUSES, SLICE_MILLISECONDS] = [200, 201, 202, 100];
const filename = require("path").join(__dirname, "solution.js");
const source = `${fs.readFileSync(filename, "utf8").replace(/^#!/, "//")}
return JUGBASE_CALL;`;

/** The rest of what the site provides comes from these packages, if they are installed. */
const SITE_PACKAGES = {
  _: "lodash",
  Deque: "@datastructures-js/deque",
  PriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
};

/** The site's queue, from datastructures-js. It is made anew, so that no change to it lasts. */
const newQueueClass = () => class Queue {
  #items;
  #head = 0;
  /** @param {Iterable<unknown>} [items] */
  constructor(items = []) { this.#items = [...items]; }
  /** @param {unknown} item */
  enqueue(item) { this.#items.push(item); return this; }
  /** @param {unknown} item */
  push(item) { return this.enqueue(item); }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#head]; }
  back() { return this.isEmpty() ? null : this.#items.at(-1); }
  toArray() { return this.#items.slice(this.#head); }
  clear() { this.#head = this.#items.length; }
  /** @param {Iterable<unknown>} items */
  static fromArray(items) { return new this(items); }
  size() { return this.#items.length - this.#head; }
  isEmpty() { return this.size() === 0; }
};

/**
 * @param {string} name
 * @returns {unknown}
 */
function fromSitePackage(name) {
  try {
    const library = require(SITE_PACKAGES[name]);
    return library[name] ?? library;
  } catch {
    fs.writeSync(2, `jugbase cannot run it: it uses ${name}, as on the site: ` +
                    `npm install -g ${SITE_PACKAGES[name]}\n`);
    return process.exit(1);
  }
}

/**
 * Gives `globals` what a solution may expect. Its output goes nowhere, and its own tests never run.
 * @param {object} globals
 */
function provide(globals) {
  const ignore = () => true;
  const quiet = Object.create(process, {stdout: {value: {write: ignore}}});
  Object.assign(globals, {
    console: new Proxy({}, {get: () => ignore}), process: quiet, Queue: newQueueClass(),
    module: {exports: {}}, exports: {}, require, describe: ignore, it: ignore, test: ignore,
  });
  for (const name of Object.keys(SITE_PACKAGES)) {
    const set = (/** @type {unknown} */ value) =>
        Object.defineProperty(globals, name, {value, writable: true})[name];
    Object.defineProperty(globals, name, {configurable: true, set, get: () => set(fromSitePackage(name))});
  }
}

/**
 * Loads the solution, and hands `write` the answer to each line of `input`.
 * @param {string} input
 * @param {(line: Uint8Array) => void} write
 * @param {vm.Context} [parsingContext] Its globals, in place of this process's.
 */
function run(input, write, parsingContext) {
  const call = vm.compileFunction(source, [], {filename, parsingContext});
  provide(parsingContext ?? globalThis);
  const solution = call();
  for (const line of input.split("\n").filter(Boolean)) {
    const [x, y, target] = line.split(" ").map(Number);
    if (target > 0) {
      write(Buffer.from(solution(x, y, target) ? "true\n" : "false\n"));
      continue;
    }
    const row = Buffer.alloc(1 - target, "\n");
    for (let each = 1; each <= -target; ++each) row[each - 1] = solution(x, y, each) ? 49 : 48;
    write(row);
  }
}

/** Gives each case new globals, as a new process would have. */
function drive() {
  const signal = Buffer.alloc(1);
  do {
    const cases = Buffer.alloc(fs.fstatSync(CASES).size);
    fs.readSync(CASES, cases, 0, cases.length, 0);
    const sliceStart = performance.now();
    for (const input of cases.toString().split("\0").slice(1, -1)) {
      const start = performance.now();
      if (start - sliceStart > SLICE_MILLISECONDS) break;
      run(input, (line) => {
        const record = Uint32Array.of(line.length, 1000 * (performance.now() - start));
        fs.writeSync(RESULTS, Buffer.concat([Buffer.from(record.buffer), line]));
      }, vm.createContext());
    }
    fs.writeSync(PAUSES, signal);
  } while (fs.readSync(PAUSES, signal) === 1);
}

if (process.argv.includes("--drive")) {
  drive();
} else {
  run(fs.readFileSync(0, "utf8"), (line) => fs.writeSync(1, line));
}
