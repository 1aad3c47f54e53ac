/** Learn: the guide, the code, the call stack and the call tree, moving together. */

/** @import { CallView, Frame, Recursion } from "../api" */
/** @import { View } from "../scene.js" */
/** @import { State } from "../state.js" */
import { Waiting, need, peek } from "../answers.js";
import { byId, enable, fill, html, onPress, set, setText } from "../dom.js";
import { Problem, call } from "../engine.js";
import { STEPPING_KEYS } from "../parts/stepper.js";
import { currentState, dispatch } from "../store.js";
import { showHandout } from "./handout.js";
import { describeRoute } from "./route.js";

/** More calls than can come between two moves: the engine brings it down to the last. */
const LAST_LINE = 99;

const level = byId("level", HTMLSelectElement);
const steps = byId("guide-steps");

/** @param {State} state */
function lessonQuestion({ puzzle, level, routeStep, line }) {
  return /** @type {const} */ ({
    ask: "lesson",
    puzzle: puzzle.options,
    level,
    step: String(routeStep),
    line,
  });
}

/**
 * @param {string} name
 * @param {string} why
 */
function showNoLesson(name, why) {
  showGuide(name, [], 0);
  setText("no-guide", why);
  byId("recursion").hidden = true;
  fill(byId("handout"), null, () => []);
}

/** @type {View} */
export const learn = {
  name: "learn",
  title: "Learn",
  track: "route",
  hands: null,
  keys: STEPPING_KEYS,
  clear: () => showNoLesson(currentState().level, ""),

  describe(state) {
    const { answer: lesson, error } = peek(lessonQuestion(state));
    const handout = peek({ ask: "handout", puzzle: state.puzzle.options, level: state.level });
    const route = describeRoute(state, "Press Next, and watch which step of the guide makes each move.");
    if (error instanceof Problem)
      return { ...route, more: error.message, draw: () => showNoLesson(state.level, error.message) };
    if (!lesson) throw error ?? new Waiting();
    const sheet = handout.error
      ? null
      : need({ ask: "handout", puzzle: state.puzzle.options, level: state.level });

    const entered = lesson.recursion?.entered ? lesson.recursion.stack.at(-1) : undefined;
    const byStep = route.frame.last && state.cause !== "back" ? ` By step ${lesson.currentStep + 1}.` : "";
    const told = entered ? { news: `Calling ${entered.code}.`, more: "" } : { news: route.news + byStep };
    return {
      ...route,
      ...(state.cause === "level"
        ? { news: `The ${state.level} guide has ${lesson.steps.length} steps.`, more: "" }
        : told),
      draw() {
        setText("no-guide", "");
        showGuide(state.level, lesson.steps, lesson.currentStep);
        showRecursion(lesson.recursion, route.frame);
        if (sheet) showHandout(sheet, state.puzzle.names);
      },
    };
  },
};

/**
 * @param {string} name
 * @param {string[]} texts
 * @param {number} current
 */
function showGuide(name, texts, current) {
  level.value = name;
  enable("print", texts.length > 0);
  fill(steps, texts, () => texts.map((text) => html("li", {}, text)));
  [...steps.children].forEach((item, index) =>
    set(item, { "aria-current": index === current ? "step" : null }),
  );
}

/**
 * @param {Recursion | null} moment
 * @param {Frame} frame
 */
function showRecursion(moment, frame) {
  byId("recursion-parts").hidden = !moment;
  byId("no-recursion").hidden = Boolean(moment);
  enable("line-back", moment !== null && moment.line !== null);
  enable("line-forward", moment !== null && !frame.isAtGoal);
  if (!moment) return;

  for (const line of byId("code").querySelectorAll("li")) {
    set(line, { "aria-current": line.dataset.line === moment.line ? "step" : null });
    line.classList.toggle("ran", moment.trail.includes(line.dataset.line ?? ""));
  }
  const frames = moment.stack.map((frame) =>
    html("li", current(frame), html("code", {}, frame.code), " ", html("small", {}, frame.note)),
  );
  fill(byId("stack"), moment.stack, () =>
    frames.length > 0 ? frames : [html("li", {}, "No call has begun yet.")],
  );
  fill(byId("tree"), moment.tree, () => [branch(moment.tree)]);
}

/** @param {CallView} view */
function current({ state }) {
  return { "aria-current": state === "running" ? "step" : null };
}

/**
 * @param {CallView} view
 * @returns {HTMLElement}
 */
function branch(view) {
  const label = html(
    "span",
    { ...current(view), "data-state": view.state },
    html("code", {}, view.code),
    " ",
    html("small", {}, view.state),
  );
  return html("li", {}, label, ...(view.calls.length > 0 ? [html("ul", {}, ...view.calls.map(branch))] : []));
}

/** @param {(recursion: Recursion, step: bigint) => Partial<State> | null} move */
function stepByLine(move) {
  dispatch(async (state) => {
    const { recursion } = await call(lessonQuestion(state));
    const changes = recursion && move(recursion, state.routeStep);
    return changes && { ...changes, cause: "line" };
  });
}

level.addEventListener("change", () => {
  const { value } = level;
  dispatch(({ line }) => ({ level: value, line, cause: "level" }));
});
onPress("print", () => print());
onPress("line-forward", () =>
  stepByLine(({ entered, callsAhead, isOver }, step) => {
    if (isOver) return null;
    return entered < callsAhead ? { line: entered + 1 } : { routeStep: step + 1n };
  }),
);
onPress("line-back", () =>
  stepByLine(({ entered }, step) => {
    if (entered > 0) return { line: entered - 1 };
    return step > 0n ? { routeStep: step - 1n, line: LAST_LINE } : null;
  }),
);
