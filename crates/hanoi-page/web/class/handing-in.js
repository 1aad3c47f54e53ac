/** The panel that makes a hand-in. There is one, which Write and the pupil's path take in turn. */

/** @import { State } from "../state.js" */
/** @import { SlowAction } from "../store.js" */
import { button, html, set, setValue } from "../dom.js";
import { save } from "../files.js";
import { dispatch, prefer, whenDrawn } from "../store.js";
import { say } from "../words.js";
import { Damaged, LARGEST_HAND_IN, LONGEST_NAME, labelFor, pack } from "./hand-in.js";
import { linkBox, linkWith } from "./links.js";
import { handInOf } from "./work.js";

/** The latest link, and the work that it holds. It is shown only while that is the work. */
let made = { work: "", link: "", name: "" };

const nameField = html("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off" });
const nameLabel = html("label", { class: "inline" }, say("task-name"), " ", nameField);
const handInButton = button(say("task-hand-in"), handIn);
const problem = html("p", { class: "field-problem", "aria-hidden": "true" });
const link = linkBox("your-hand-in", say("task-your-hand-in"), say("task-copied"));
const sending = html(
  "div",
  { class: "stack" },
  html("p", {}, html("strong", {}, say("task-send"))),
  ...link.parts,
);
const panel = html(
  "div",
  { id: "hand-in", class: "stack" },
  html("div", { class: "row" }, nameLabel, handInButton),
  problem,
);

link.buttons.append(
  button(say("task-save"), () => {
    link.result.textContent = save(`hanoi-${labelFor(made.name)}.txt`, `${made.link}\n`, "text/plain");
  }),
);
if ("share" in navigator) {
  // It is refused when the pupil closes the device's menu, which needs no word.
  link.buttons.append(button(say("task-share"), () => navigator.share({ url: made.link }).catch(() => {})));
}

/** @param {State} state */
export const hasLink = (state) => made.work !== "" && made.work === JSON.stringify(handInOf(state));

/** @param {string} notice */
function refused(notice) {
  problem.textContent = notice;
  return { notice };
}

/** @type {SlowAction} A second press gives the same link, so that it is no second hand-in. */
async function makeLink(state) {
  const work = handInOf(state);
  problem.textContent = link.result.textContent = "";
  if (!work.name) return refused(say("task-name-first"));
  try {
    if (!hasLink(state)) {
      const packed = await pack({ ...work, at: Date.now() });
      made = { work: JSON.stringify(work), link: linkWith({ "hand-in": packed }), name: work.name };
    }
    return { notice: say("task-send") };
  } catch (error) {
    if (error instanceof Damaged) return refused(say("task-too-large", { most: LARGEST_HAND_IN }));
    throw error;
  }
}

async function handIn() {
  await dispatch(makeLink);
  await whenDrawn();
  (sending.isConnected ? link.buttons.querySelector("button") : nameField)?.focus();
}

/**
 * @param {State} state
 * @param {HTMLElement} host
 * @param {{ asksName: boolean, isNext: boolean }} how
 */
export function showHandingIn(state, host, { asksName, isNext }) {
  if (panel.parentElement !== host) host.append(panel);
  nameLabel.hidden = !asksName;
  setValue(nameField, state.name);
  const isMade = hasLink(state);
  if (!isMade) sending.remove();
  else if (!sending.parentElement) panel.append(sending);
  if (link.box.value !== made.link) link.box.value = made.link;
  set(handInButton, { id: isNext ? "next-job" : null, class: isNext && !isMade ? "primary" : null });
}

nameField.addEventListener("input", () => {
  problem.textContent = "";
  prefer({ name: nameField.value.toWellFormed() });
});
