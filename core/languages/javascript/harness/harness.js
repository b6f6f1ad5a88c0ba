// Takes one submission, and then answers a case for each line of input. Nothing here waits on the event loop.
'use strict';

const fs = require('fs');
const util = require('util');
const vm = require('vm');
const { Mismatch, build, flatten } = require('./shapes');
require('./ready');

const FILE = 'submission';
const { parse, stringify } = JSON;
const stripTypes = process.argv[2] === 'typescript' ? typeStripper() : (code) => code;
let isMuted = false;

/** Sucrase keeps every line where it was. */
function typeStripper() {
  const { transform } = require('sucrase');
  const strip = (code) => transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
  strip('class A { f(a: number[]): number { for (const b of a) if (b > 0) return b!; return new Map<A, A>().size; } }');
  return strip;
}

function send(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length; ) sent += fs.writeSync(descriptor, bytes, sent);
}

/** The bot sends a line only when the last has been answered, so a read never passes a line's end. */
function receive() {
  const chunks = [];
  while (chunks.at(-1)?.at(-1) !== 10) {
    const chunk = Buffer.allocUnsafe(1 << 16);
    const size = fs.readSync(0, chunk);
    if (size === 0) process.exit();
    chunks.push(chunk.subarray(0, size));
  }
  return parse(Buffer.concat(chunks).toString());
}

function print(text) {
  if (!isMuted) send(2, String(text));
  return true;
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** A function that runs the code afresh, so that no variable is left over from another case, and gives its entry. */
function compile({ code, owner, name }) {
  const source = stripTypes(code);
  const names = ['require', 'module', 'exports'];
  vm.compileFunction(source, names, { filename: FILE }); // Alone first, so that a missing brace is blamed on the code.
  const run = vm.compileFunction(`${source}\n;return ${owner || name};`, names, { filename: FILE });
  return () => run(require, { exports: {} }, {});
}

function call(found, { owner, name, params, changed, inPlace }, given, repeats) {
  const instance = owner && (name in found.prototype || !(name in found) ? new found() : found);
  const entry = owner ? instance[name].bind(instance) : found;
  const args = given.map((value, place) => build(value, params[place]));
  const start = cpuSeconds();
  const results = [entry(...args)];
  for (let again = 1; again < repeats; again++) results[1] = entry(...args);
  const seconds = cpuSeconds() - start;
  return { result: flatten(inPlace || results[0] === undefined ? args[changed] : results[0]), seconds };
}

function drive(found, [names, args]) {
  const start = cpuSeconds();
  const instance = new found(...args[0]);
  const result = names.map((name, step) => (step ? flatten(instance[name](...args[step]), true) : 'null'));
  return { result: `[${result}]`, seconds: cpuSeconds() - start };
}

function describe(thrown) {
  if (thrown instanceof Mismatch) return stringify({ error: thrown.message });
  if (!(thrown instanceof Error)) return stringify({ kind: 'Uncaught value', error: util.inspect(thrown) });
  const line = thrown.loc?.line ?? Number(new RegExp(`\\b${FILE}:(\\d+)`).exec(thrown.stack)?.[1]);
  const error = String(thrown.message).replace(/ \(\d+:\d+\)$|\nRequire stack:[^]*/, '');
  return stringify({ kind: thrown.name, error, line });
}

function attempt(work) {
  try {
    send(1, `${work()}\n`);
  } catch (thrown) {
    send(1, `${describe(thrown)}\n`);
  }
}

for (const level of ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table']) {
  console[level] = (...values) => void print(`${util.format(...values)}\n`);
}
for (const stream of ['stdout', 'stderr']) Object.defineProperty(process, stream, { value: { write: print } });
Error.stackTraceLimit = 30;

const request = receive();
let load;
attempt(() => {
  load = compile(request);
  load();
  return '{"ready":true}';
});
for (;;) {
  const [repeats, given] = receive();
  attempt(() => {
    isMuted = true;
    const found = load();
    isMuted = false;
    const { result, seconds } = request.name ? call(found, request, given, repeats) : drive(found, given);
    return `{"result":${result},"seconds":${seconds}}`;
  });
}
