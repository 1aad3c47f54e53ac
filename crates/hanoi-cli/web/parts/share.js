/** The Share menu: copying the link, and copying or downloading the moves. */

import { LONGEST_LIST, addressOf } from "../address.js";
import { byId, html, onPress } from "../dom.js";
import { call, messageOf } from "../engine.js";
import { currentState } from "../store.js";

const menu = byId("share", HTMLDialogElement);
const format = byId("format", HTMLSelectElement);
const result = byId("shared");

/** @type {Record<string, string | undefined>} */
const EXTENSIONS = { csv: "csv", jsonl: "jsonl", pddl: "plan" };

/** Closing the menu gives up on a search for its moves. */
let request = new AbortController();

async function moves() {
  const { puzzle, unfinished } = currentState();
  if (unfinished) throw new Error("Finish the position first.");
  const onProgress = () => (result.textContent = "Searching for the route. Close this menu to stop.");
  return call(
    { ask: "export", puzzle: puzzle.options, format: format.value },
    { signal: request.signal, onProgress },
  );
}

/**
 * Safari allows a write only during the click, so the text is handed over as a promise.
 * @param {Promise<string>} text
 */
async function copy(text) {
  const blob = text.then((plain) => new Blob([plain], { type: "text/plain" }));
  blob.catch(() => {});
  try {
    // Firefox has had `ClipboardItem` only since version 127, and does not mind the wait.
    if (window.ClipboardItem)
      await navigator.clipboard.write([new window.ClipboardItem({ "text/plain": blob })]);
    else await navigator.clipboard.writeText(await text);
  } catch (cause) {
    // If there was no text to copy, that is the error to tell.
    await text;
    throw new Error(
      "The browser did not allow copying. The link is in its address bar, and the moves can be downloaded.",
      { cause },
    );
  }
}

/**
 * @param {string} id
 * @param {() => Promise<string>} action It gives what to say.
 */
function offerAction(id, action) {
  onPress(id, async () => {
    const { signal } = request;
    result.textContent = "";
    const words = await action().catch(messageOf);
    if (!signal.aborted) result.textContent = words;
  });
}

offerAction("copy-link", async () => {
  const state = currentState();
  await copy(Promise.resolve(new URL(addressOf(state, null), location.href).href));
  const lacksList = state.view === "check" && state.list.length > LONGEST_LIST;
  return lacksList
    ? "The link is copied, but without the list, which is too long for a link. Send the list with it."
    : "The link is copied.";
});
offerAction("copy-moves", async () => {
  await copy(moves());
  return "The moves are copied.";
});
offerAction("download", async () => {
  const download = `hanoi-moves.${EXTENSIONS[format.value] ?? "txt"}`;
  const href = URL.createObjectURL(new Blob([await moves()]));
  html("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `The moves are saved as ${download}.`;
});

onPress("show-share", () => {
  [request, result.textContent] = [new AbortController(), ""];
  menu.showModal();
});
menu.addEventListener("close", () => request.abort());
