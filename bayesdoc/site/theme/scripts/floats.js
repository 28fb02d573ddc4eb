// Replays a graph's floating-point nodes, as live/kernels.py does.
import { KERNELS, elementwise, filled, single } from "./kernels.js";

const MOST_LOOP_STEPS = 5000;
const NEARLY_ONE = 1 - 2 ** -48;
const graphs = new WeakMap();

function toFloat([n, d]) {
  const bits = 4 * Math.min(...[n, d].map((x) => x.toString(16).length));
  const excess = BigInt(Math.max(bits - 128, 0));
  return Number(n >> excess) / Number(d >> excess);
}

// The third part tells steps.js that it is not exact.
function toRational(x) {
  if (!isFinite(x)) return;
  if (x === NEARLY_ONE) return [2n ** 48n - 1n, 2n ** 48n, true];
  const [figures, exponent] = x.toExponential(13).split("e");
  const [n, power] = [BigInt(figures.replace(".", "")), BigInt(exponent - 13)];
  return power < 0n ? [n, 10n ** -power, true] : [n * 10n ** power, 1n, true];
}

function runLoop(steps, floats, times, [states, results, body]) {
  if (times > MOST_LOOP_STEPS) throw new RangeError();
  const own = [...floats];
  const history = states.map((state) => filled([times + 1, ...own[state].shape]));
  let latest = states.map((state) => own[state]);
  for (let time = 0; ; time++) {
    latest.forEach(({ shape, data }, i) => {
      const at = time * data.length;
      history[i].data.set(data, at);
      own[states[i]] = { shape, data: history[i].data.subarray(at, at + data.length) };
    });
    if (time >= times) return history;
    // The states are copies, so a step may write over the arrays of the step before.
    for (const position of body)
      own[position] = steps[position].run(own, time ? own[position] : undefined);
    latest = results.map((result) => own[result]);
  }
}

function compile([tagged, ...parts], steps) {
  const name = tagged.slice(1);
  const uses = parts.filter(Number.isInteger);
  const options = parts.find(Array.isArray) ?? [];
  const [a, b = a, c = a] = uses;
  let run;
  if (name === "loop") run = (floats) => runLoop(steps, floats, floats[a].data[0], options);
  else if (KERNELS[name])
    run = (floats) => KERNELS[name](...uses.map((i) => floats[i]), ...options);
  else {
    const apply = elementwise(name);
    run = (floats, spare) => apply(floats[a], floats[b], floats[c], spare);
  }
  return { name, uses, run };
}

// Fills in `values`. A node whose operands have not changed since the last time is not run again.
export function replayFloats(nodes, values) {
  if (!graphs.has(nodes)) {
    const steps = [];
    nodes.forEach((node, i) => node[0][0] === "~" && (steps[i] = compile(node, steps)));
    graphs.set(nodes, { steps, floats: [] });
  }
  const { steps, floats } = graphs.get(nodes);
  const changed = [];
  steps.forEach((step, i) => {
    const { name, uses, run } = step;
    if (name === "real") {
      const x = values[uses[0]] && toFloat(values[uses[0]]);
      changed[i] = x !== floats[i]?.data[0];
      floats[i] = x === undefined ? x : single(x);
    } else if (!(i in floats) || uses.some((used) => changed[used])) {
      changed[i] = true;
      try {
        // All that uses this node runs again, so its old array can be written over.
        floats[i] = uses.every((used) => floats[used]) ? run(floats, floats[i]) : undefined;
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        floats[i] = undefined;
      }
    }
    const isSingle = floats[i]?.shape?.length === 0;
    if (changed[i]) step.shown = isSingle ? toRational(floats[i].data[0]) : floats[i];
    values[i] = step.shown;
  });
}
