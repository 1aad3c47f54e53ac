/** A link that is shown in a box, to be sent to someone. */

import { copy } from "../clipboard.js";
import { button, html, set } from "../dom.js";
import { isLocal } from "../files.js";
import { say } from "../words.js";

/** @param {Record<string, string>} fields */
export const linkWith = (fields) => new URL(`#${new URLSearchParams(fields)}`, location.href).href;

/**
 * @param {string} id
 * @param {string} label
 * @param {string} copied What is said once it is copied.
 */
export function linkBox(id, label, copied) {
  const box = html("textarea", { id, class: "link-box", rows: 2, readonly: "", translate: "no" });
  box.addEventListener("focus", () => box.select());
  const result = html("p", { class: "done-note", role: "status" });
  const copyButton = button(say("class-copy"), async () => {
    result.textContent = "";
    try {
      await copy(Promise.resolve(box.value));
      result.textContent = copied;
    } catch {
      box.focus();
      result.textContent = say("class-copy-by-hand");
    }
  });
  const buttons = html("div", { class: "row" }, set(copyButton, { id: `copy-${id}`, class: "primary" }));
  const local = html("p", { class: "aside", hidden: isLocal ? null : "" }, say("share-local"));
  const parts = [html("label", { for: id }, label), box, buttons, result, local];
  return { box, buttons, result, parts };
}
