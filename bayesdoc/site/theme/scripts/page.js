import { ENGLISH } from "./english.js";

export const pageConfig = JSON.parse(document.getElementById("bd-config").textContent);
export const pageLanguage = pageConfig.language;

export const findAll = (root, selector) => [...root.querySelectorAll(selector)];

// An untranslated passage keeps its English numbers.
export const notationAt = (element) =>
  element.closest("[lang]").lang === "en" ? ENGLISH : pageLanguage;

// An interface string: `group.key`, or a key of reader.txt.
// Each gap is isolated, so a number keeps its order in right-to-left text.
export const say = (key, gaps) =>
  pageConfig.strings[key.includes(".") ? key : "reader." + key].replace(
    /\{(\w+)\}/g,
    (_, gap) => `\u2066${gaps?.[gap] ?? ""}\u2069`,
  );

export const create = (tag, className, properties) =>
  Object.assign(document.createElement(tag), { className }, properties);

// An element for interface words, which keep the reader's language in an untranslated passage.
export const createWords = (tag, className, properties) =>
  create(tag, className, { lang: pageLanguage.code, dir: pageLanguage.direction, ...properties });

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// A page's address in full. A disk has no server to answer a folder with its index.html.
export function pageAddress(address) {
  const url = new URL(address, location.href);
  if (url.protocol === "file:" && url.pathname.endsWith("/")) url.pathname += "index.html";
  return url.href;
}

// Loads name.later.js, once. It has its own copy of what it imports, so the two talk by events.
export function later(name, address = pageConfig.later[name]) {
  const id = "bd-later-" + name;
  let script = document.getElementById(id);
  if (!script) {
    script = create("script", "", { id, src: pageConfig.root + address });
    script.loading = new Promise((loaded, failed) => {
      script.onload = loaded;
      script.onerror = () => failed(script.remove());
    });
    document.head.append(script);
  }
  return script.loading;
}

// The build starts each such script with a call of this.
export function adopt(strings, styles, forOldBrowsers, facts) {
  Object.assign(pageConfig, facts);
  Object.assign(pageConfig.strings, strings);
  const textContent = document.documentElement.matches(".bd-old") ? forOldBrowsers : styles;
  // Last of all, since a phone's stylesheets are in the body.
  if (styles) document.body.append(create("style", "", { textContent }));
}
