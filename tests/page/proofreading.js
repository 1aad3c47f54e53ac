/** Looks over a page in another language for English, and for text that is clipped. */

import { readdirSync } from "node:fs";
import { PHONE } from "./harness.js";

export const TRANSLATIONS = readdirSync("locales").filter((name) => name !== "en" && !name.includes("."));

/** Its words are longer than English, and have no plain letter. */
export const MADE_UP = "en-XA";

const MEDIA = {
  phone: { ...PHONE.viewport, media: "screen" },
  desktop: { width: 1024, height: 768, media: "screen" },
  // A4, inside its margins.
  paper: { width: 695, height: 1000, media: "print" },
};

/** What is the same in every language: pegs, positions, names of products and formats, and the method's own. */
const NAMES =
  /\b([A-F]+|hanoi|Java|JavaScript|Python|Rust|Safari|Chrome|Firefox|CSV|SVG|[kKMG]i?B|start|finish|using|oops)\b/g;

/** In a language that has Latin letters of its own, English is known by its commonest words. */
const ENGLISH_WORDS = /\b(the|and|of|to|is|from|with|your?|not|disks?|pegs?|moves?|steps?|work|games?)\b/i;

/** The browser has no months in the made-up language. */
const DATE = /^\w{3} \d+, \d{4}, /;

function isEnglish(words, tag) {
  if (tag === MADE_UP && DATE.test(words)) return false;
  const hasLatinLetters = tag !== MADE_UP && new Intl.Locale(tag).maximize().script === "Latn";
  return (hasLatinLetters ? ENGLISH_WORDS : /[a-z]{2}/i).test(words.replace(NAMES, ""));
}

/** Runs in the page: all that is shown or spoken, but for code and keys. */
function wordsOnThePage() {
  const words = [document.title, document.querySelector("#steps-text").value];
  // A file field that can be seen speaks the browser's language.
  if (
    [...document.querySelectorAll("[type=file]")].some((field) =>
      field.checkVisibility({ opacityProperty: true }),
    )
  )
    words.push("Choose the file");
  const shown =
    "body *:not([hidden], [hidden] *, noscript, [translate=no], [translate=no] *, option[lang], kbd, code, code *, pre, textarea)";
  for (const element of document.querySelectorAll(shown)) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const labels = ["aria-label", "aria-description", "aria-valuetext", "placeholder", "title"];
    const styled = ["::before", "::after"].map(
      (part) => /^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1],
    );
    words.push(...texts, ...labels.map((name) => element.getAttribute(name)), ...styled);
  }
  return [...new Set(words.filter(Boolean))];
}

/** Runs in the page: each text that leaves the page, its control or its picture, or is cut off by a box. */
function clippedOnThePage() {
  const clipped = [];
  const isSeen = (element) => element.checkVisibility({ opacityProperty: true });
  const ruler = document.createElement("canvas").getContext("2d");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    if (!data.trim() || text.width === 0 || parent.closest("#line-numbers") || !parent.checkVisibility())
      continue;
    let isCut = text.left < -1 || text.right > document.documentElement.clientWidth + 1;
    for (let box = parent; box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, clipPath } = getComputedStyle(box);
      // What is only for a screen reader is not seen, and what scrolls can be.
      if (clipPath !== "none" || (overflowX === "auto" && box.scrollWidth > box.clientWidth)) isCut = false;
      if (clipPath !== "none" || overflowY === "auto") break;
      if (
        overflowX !== "hidden" &&
        !box.matches("button, nav a, td, th, #win, #news > span, .choice, .table-top, figure")
      )
        continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      isCut ||=
        text.left < left - 1 || text.right > right + 1 || text.top < top - 3 || text.bottom > bottom + 3;
    }
    if (isCut) clipped.push(data.trim());
  }
  for (const menu of [...document.querySelectorAll("select")].filter(isSeen)) {
    // On a narrow screen the menu of languages shows only its globe.
    if (menu.id === "lang" && getComputedStyle(menu).appearance === "none") continue;
    const { fontSize, fontFamily } = getComputedStyle(menu);
    const text = menu.selectedOptions[0]?.text ?? "";
    ruler.font = `${fontSize} ${fontFamily}`;
    if (ruler.measureText(text).width > menu.clientWidth - 12) clipped.push(text);
  }
  return clipped;
}

/** The faults of what is on show, on a phone, a desktop and paper. The page is left as it was. */
export async function faultsOf(page, tag) {
  const [faults, before] = [[], page.viewportSize()];
  const note = (fault, words) => faults.push(`${fault}: ${words.slice(0, 80)}`);
  for (const words of await page.evaluate(wordsOnThePage)) if (isEnglish(words, tag)) note("English", words);
  for (const [name, { media, ...viewport }] of Object.entries(MEDIA)) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ media });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    for (const words of await page.evaluate(clippedOnThePage)) note(`Clipped on ${name}`, words);
  }
  await page.setViewportSize(before);
  await page.emulateMedia({ media: null });
  return faults;
}

/** How many sheets the page takes to print, on the shorter of the two usual papers. */
export async function sheetsOf(page) {
  const pdf = await page.pdf({ format: "Letter" });
  return pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;
}
