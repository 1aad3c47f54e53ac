/** What Learn prints: a sheet for the pupil, and an answer key. */

/** @import { Handout, PositionView, WorkedMove } from "../api" */
import { byId, fill, html } from "../dom.js";
import { drawStill } from "../parts/drawing.js";

const BLANK = "_".repeat(34);

/**
 * @param {Handout} handout
 * @param {string[]} names
 */
export function showHandout(handout, names) {
  fill(byId("handout"), [handout, names], () => pages(handout, names));
}

/**
 * @param {Handout} handout
 * @param {string[]} names
 */
function pages({ steps, start, worked, key, table }, names) {
  /** @type {(position: PositionView, words: string, marked?: number) => HTMLElement} */
  const figure = (position, words, marked) =>
    html("figure", {}, drawStill(position, names, marked), html("figcaption", {}, words));
  /** @type {(move: WorkedMove, index: number) => HTMLElement} */
  const picture = ({ played: { disk, from, to }, position, step }, index) =>
    figure(position, `${index + 1}. Disk ${disk}, ${names[from]} to ${names[to]} (step ${step})`, disk);
  /** @type {(heading: string, cells: string[]) => HTMLElement} */
  const row = (heading, cells) =>
    html("tr", {}, html("th", { scope: "row" }, heading), ...cells.map((cell) => html("td", {}, cell)));
  const [disks, fewest, blanks] = [
    table.map((row) => String(row.disks)),
    table.map((row) => row.moves),
    table.map(() => ""),
  ];

  const sheet = html(
    "section",
    {},
    html("h2", {}, "The Tower of Hanoi", html("small", {}, `Name ${BLANK}`)),
    html("h3", {}, "The rules"),
    html("p", {}, byId("the-rules").textContent ?? ""),
    html("h3", {}, "How to solve it"),
    html("ol", {}, ...steps.map((step) => html("li", {}, step))),
    html("h3", {}, `An example with ${start.pegOf.length} disks (disk 1 is the smallest)`),
    html("div", { class: "pictures" }, figure(start, "The start"), ...worked.map(picture)),
    html("h3", {}, "Your turn"),
    html(
      "table",
      {},
      row("Number of disks", disks),
      row("My guess at the fewest moves", blanks),
      row("The fewest moves I needed", blanks),
    ),
    html("p", {}, `What happens to the number of moves when you add a disk? ${BLANK}`),
  );
  const answers = html(
    "section",
    {},
    html("h2", {}, "Answer key"),
    html("h3", {}, "The fewest moves"),
    html("table", {}, row("Number of disks", disks), row("Fewest moves", fewest)),
    html(
      "p",
      {},
      "Each new disk doubles the number of moves and adds one. The smaller disks must move as a tower to free the new disk, " +
        "the new disk moves once, and the smaller disks move as a tower again to cover it.",
    ),
    html("h3", {}, `Every move for ${start.pegOf.length + 1} disks`),
    html("div", { class: "pictures" }, ...key.map(picture)),
  );
  return [sheet, answers];
}
