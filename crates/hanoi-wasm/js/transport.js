/** How requests reach the engine in the stand-alone page: as wasm, in workers. It replaces `web/transport.js`. */

import { Outage } from "../../hanoi-page/web/outage.js";
import { Lane } from "./lane.js";
import { hasPart, part } from "./parts.js";

/** How long a request that nobody wants may still run. Most end sooner, and a new worker has no memory of old searches. */
const GRACE = 100;

/** What the small engine answers. The hosted page starts with it; the single file has only the whole one. */
const ON_ROUTES = [
  "puzzle",
  "frame",
  "attempt",
  "hint",
  "review",
  "export",
  "map",
  "drawing",
  "count",
  "encoding",
  "facts",
];
const IS_HOSTED = hasPart("routes");
const FIRST_ENGINE = IS_HOSTED && opensOnRoutes() ? "routes" : "engine";

/** What the engine with the tracer answers. It is large, and fetched only when one of these is asked. */
const ON_CODE = ["code", "lab"];

/** These never search. The others have a worker of their own, so that these never wait for them. */
const QUICK = ["puzzle", "attempt", "lesson", "handout", "count", "encoding", "facts", "seemsCode"];

/** @type {Map<string, Promise<Lane>>} */
const lanes = new Map();

/** @type {Map<string, string>} The replies that the build worked out, by their requests. They need no engine. */
const prepared = new Map();

/** A link to any other view needs the whole engine at once, and the small one would only hold that up. */
function opensOnRoutes() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const isTask = fields.has("assignment") || fields.has("hand-in");
  return !isTask && ["solve", "play", "map"].includes(fields.get("view") ?? "solve");
}

/**
 * @param {string} tag
 * @returns {Promise<Language | null>}
 */
async function language(tag) {
  if (tag === "en") return ENGLISH;
  const name = `language-${tag}`;
  return hasPart(name) ? JSON.parse(new TextDecoder().decode(await part(name))) : null;
}

/** @param {string} name The hosted page keeps a language or the tracer for use offline only once it is told to. */
function keep(name) {
  if (IS_HOSTED) navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(name));
}

/** The name of each language in itself, by its tag. */
export async function languages() {
  return LANGUAGES;
}

/**
 * The page's messages in a language, or null if it has none.
 * @param {string} tag
 */
export async function messagesIn(tag) {
  const found = await language(tag);
  keep(`language-${tag}`);
  for (const [request, reply] of found?.opening ?? []) prepared.set(request, reply);
  return found?.page ?? null;
}

/**
 * @param {string} engine
 * @param {string} tag
 */
async function newLane(engine, tag) {
  const messages = (await language(tag))?.engine;
  const lane = new Lane({ engine: await part(engine), translation: messages ? [tag, messages] : null });
  keep(engine);
  return lane;
}

/**
 * @param {string} engine
 * @param {boolean} isQuick
 * @param {string} tag
 */
function laneFor(engine, isQuick, tag) {
  const key = [engine, isQuick, tag].join();
  const lane =
    lanes.get(key) ??
    newLane(engine, tag).catch(() => {
      lanes.delete(key);
      throw new Outage("engine-not-fetched");
    });
  lanes.set(key, lane);
  return lane;
}

/** @param {string} question */
function engineFor(question) {
  if (ON_CODE.includes(question)) return "tracer";
  return ON_ROUTES.includes(question) ? FIRST_ENGINE : "engine";
}

/**
 * Sends one request, and hands over each line of the reply as it arrives.
 * @param {{ ask: string, lang: string, moves?: string | null }} request
 * @param {AbortSignal} signal
 * @param {(line: string) => void} onLine
 * @returns {Promise<void>}
 */
export async function send(request, signal, onLine) {
  const text = JSON.stringify(request);
  const reply = prepared.get(text);
  if (reply) return onLine(reply);
  const engine = engineFor(request.ask);
  const isQuick = request.ask === "frame" ? request.moves !== null : QUICK.includes(request.ask);
  const wanted = laneFor(engine, isQuick, request.lang);
  // The other lane will soon be needed too, and a worker takes a while to start.
  if (engine !== "tracer") laneFor(engine, !isQuick, request.lang).catch(() => {});
  const lane = await wanted;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const job = { request: text, onLine, resolve, reject };
    signal.addEventListener("abort", () => {
      reject(signal.reason);
      setTimeout(() => lane.drop(job), GRACE);
    });
    lane.add(job);
  });
}

// The service worker fetches all the rest, which on a slow network would hold up the first engine.
if (IS_HOSTED)
  part(FIRST_ENGINE)
    .then(() => navigator.serviceWorker?.register("service-worker.js"))
    .catch(console.warn);

// A page that came from the cache takes its whole engine now, since an update may soon clear that cache.
if (navigator.serviceWorker?.controller) part("engine").catch(() => {});
