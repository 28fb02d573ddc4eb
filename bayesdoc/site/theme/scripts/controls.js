import { followSection } from "./display.js";
import { askInput, whenReplayable, withdrawRequest } from "./first-use.js";
import { createWords, findAll, later, notationAt, say, setText } from "./page.js";
import {
  HUNDRED,
  ONE,
  ZERO,
  add,
  div,
  fractionText,
  less,
  lowest,
  mul,
  rational,
  same,
  sub,
  whole,
} from "./rational.js";
import { replay } from "./replay.js";
import { plainDecimal, tenDigits, writeInFull } from "./write.js";

// One control: its checkbox, or its box and any slider. widgets.later.js works the other kinds.
// `value` is undefined while `fault` is set.
function createControl(spec, section, changed) {
  const { name, format } = spec;
  const [initial, low, high, step] = [spec.value, spec.low, spec.high, spec.step].map(rational);
  const box = section.querySelector(`[data-control="${name}"]`);
  const slider = section.querySelector(`[data-control="${name}"][type=range]`);
  const isTyped = box.type === "text";
  const notation = notationAt(box);
  const written = (x) =>
    isTyped && same(x, initial) ? box.defaultValue : writeInFull(x, format, notation);
  const stepFault = () => say("step", { step: written(step) });
  const control = { name, format, initial, faultIn, set, enter, wait, onSlider, blame };
  Object.assign(control, { low, high, step, box, written });

  function faultIn(x) {
    if (!x) return say("unreadable", { example: written(initial) });
    if (less(x, low) || less(high, x))
      return say("range", { low: written(low), high: written(high) });
    const isOnStep = whole(div(sub(x, low), step)) !== undefined;
    return spec.stepped && !isOnStep ? stepFault() : "";
  }

  function set(x, isTyping) {
    control.fault = faultIn(x);
    control.value = control.fault ? undefined : x;
    if (box.type === "checkbox") box.checked = x[0] > 0n;
    if (isTyped) box.setAttribute("aria-invalid", !!control.fault && !isTyping);
    if (!isTyped || control.fault) return;
    if (!isTyping) box.value = written(x);
    withdrawRequest(box);
    if (!slider) return;
    slider.value = +slider.min + slider.step * plainDecimal(div(sub(x, low), step), 0);
    slider.setAttribute("aria-valuetext", written(x));
  }

  function enter(x, isTyping) {
    set(x, isTyping);
    changed();
  }

  // No result may stand beside text that has not been understood.
  function wait(reason) {
    control.value = undefined;
    control.fault = reason;
    changed();
  }

  function onSlider() {
    if (!slider) return control.value;
    return add(low, mul(step, [BigInt(Math.round((slider.value - slider.min) / slider.step)), 1n]));
  }

  function blame() {
    return `${box.labels[0].textContent}: ${stepFault()}`;
  }

  const readBox = ({ type }) =>
    askInput(box, "bd-typed", { control, isTyping: type === "input" }, () =>
      wait(say("not-loaded")),
    ) || wait("");

  if (isTyped) for (const type of ["input", "change"]) box.addEventListener(type, readBox);
  if (box.type === "checkbox") box.addEventListener("input", () => enter(box.checked ? ONE : ZERO));
  if (isTyped || box.type === "checkbox") box.disabled = false;
  if (slider) {
    slider.addEventListener("input", () => enter(onSlider()));
    slider.disabled = false;
    // A chart's axis runs left to right in every language, and the slider should move with its dot.
    if (section.querySelector(".bd-chart")) slider.dir = "ltr";
  }
  set(initial);
  return control;
}

// Settings travel in the query string; the anchor brings a visitor to the example.
function keepInAddress(controls, anchor) {
  const url = new URL(location);
  for (const { name, value, initial } of controls) {
    if (!value || same(value, initial)) url.searchParams.delete(name);
    else
      url.searchParams.set(
        name,
        same(rational(tenDigits(value)), value) ? tenDigits(value) : fractionText(lowest(value)),
      );
  }
  if (anchor) url.hash = anchor;
  history.replaceState(history.state, "", url);
}

// What keepInAddress writes, or a percentage.
function readSetting(text) {
  const [, number, percent] =
    text.match(/^(-?\d{1,999}(?:\.\d{1,999}|\/[1-9]\d{0,999})?)(%)?$/) ?? [];
  return number && div(rational(number), percent ? HUNDRED : ONE);
}

// Returns whether every value in the address could be used.
function restoreFromAddress(controls) {
  const query = new URLSearchParams(location.search);
  const refused = controls.filter((control) => {
    const x = query.has(control.name) ? readSetting(query.get(control.name)) : control.initial;
    const fault = control.faultIn(x);
    control.set(fault ? control.initial : x);
    return fault;
  });
  return !refused.length;
}

// The first moves are several times slower than later ones, so they are made on a copy as the
// section comes near. The last leaves the evaluator at the present settings.
function rehearse(section, nodes, controls) {
  const nudged = ({ initial, high, step }) => (less(initial, high) ? add : sub)(initial, step);
  const run = (show, left) => {
    show(replay(nodes, new Map(controls.map((x) => [x.name, left % 2 ? nudged(x) : x.value]))));
    if (left) setTimeout(run, 20, show, left - 1);
  };
  const watcher = new IntersectionObserver(
    (changes) => {
      if (!changes.some((change) => change.isIntersecting)) return;
      watcher.disconnect();
      const copy = section.cloneNode(true);
      copy.lang = section.closest("[lang]").lang;
      run(followSection(copy), 5);
    },
    { rootMargin: "100%" },
  );
  watcher.observe(section);
}

const panelOf = (section) =>
  section.querySelector(".bd-controls:not(.bd-in-text)") ?? findAll(section, ".bd-controls").pop();

const messageIn = (panel) =>
  panel.querySelector(".bd-message") ??
  panel.appendChild(createWords("p", "bd-message", { role: "status" }));

function startLiveSection(script) {
  const graph = JSON.parse(script.textContent);
  const section = script.closest(".bd-section");
  const panel = panelOf(section);
  const pinned = !panel.matches(".bd-in-text");
  const show = followSection(section);
  const reset = createWords("button", "bd-reset", { type: "button", textContent: say("reset") });
  const message = messageIn(panel);
  const controls = graph.controls.map((spec) => createControl(spec, section, changed));
  let saving;

  // With one control, if given, moved to its slider's step. Returns nothing if a guard fails.
  function valuesAt(moved) {
    const inputs = controls.map((x) => [x.name, x === moved ? x.onSlider() : x.value]);
    const values = replay(graph.nodes, new Map(inputs));
    return graph.guards.every((guard) => values[guard]?.[0]) ? values : undefined;
  }

  function update() {
    const values = valuesAt();
    const isComplete = show(values ?? []);
    section.dispatchEvent(new Event("bd-shown"));
    const unset = controls.filter((control) => !control.value);
    if (unset.length) return unset.find((control) => control.fault)?.fault ?? "";
    if (values) return isComplete ? "" : say("undefined");
    // A value between two steps may ask for half a person.
    return controls.find(valuesAt)?.blame() ?? say("impossible");
  }

  function save() {
    clearTimeout(saving);
    keepInAddress(controls, section.querySelector("[id]:is(h2, h3)")?.id);
  }

  function changed() {
    setText(message, update());
    clearTimeout(saving);
    // Browsers ration changes of address, and a drag makes hundreds.
    saving = setTimeout(save, 200);
  }

  function followAddress() {
    clearTimeout(saving);
    const isUsable = restoreFromAddress(controls);
    const fault = update();
    setText(message, isUsable ? fault : say("bad-link"));
  }

  message.before(reset);
  setText(message, "");
  section.addEventListener("change", ({ target }) => target.dataset.control && save());
  reset.addEventListener("click", () => {
    for (const control of controls) control.set(control.initial);
    changed();
    save();
  });
  section.addEventListener("focusin", ({ target }) => {
    if (!pinned || panel.contains(target) || !target.matches(":focus-visible")) return;
    const cover = panel.getBoundingClientRect();
    const { top } = target.getBoundingClientRect();
    const isAfter = panel.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (isAfter && top < cover.bottom + 16)
      scrollBy(0, top - cover.height - parseFloat(getComputedStyle(panel).top) - 32);
  });

  addEventListener("popstate", followAddress);
  if (location.search) followAddress();
  rehearse(section, graph.nodes, controls);
  const detail = { controls, changed, save };
  if (section.querySelector("[data-widget]"))
    later("widgets").then(
      () => section.dispatchEvent(new CustomEvent("bd-widgets", { bubbles: true, detail })),
      () => setText(message, say("not-loaded")),
    );
}

for (const script of findAll(document, "script.bd-graph"))
  whenReplayable(script, startLiveSection, () =>
    setText(messageIn(panelOf(script.closest(".bd-section"))), say("not-loaded")),
  );
