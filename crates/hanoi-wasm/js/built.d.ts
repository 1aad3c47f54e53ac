// What scripts/bundle-page.js supplies.

interface Language {
  page: import("../../hanoi-page/web/messages").Messages;
  /** The engine's Fluent text, unless it is built in. */
  engine: string | null;
  /** The requests with which the bare address opens, each with the engine's reply. */
  opening: [request: string, reply: string][];
}

/** Each compressed part by its name: a file's name on the hosted page, and base64 in the single file. */
declare const PARTS: Record<string, { file: string } | { base64: string }>;
declare const ENGLISH: Language;
declare const LANGUAGES: Record<string, string>;
declare const WORKER_SOURCE: string;

declare module "engine-glue" {
  export function initSync(options: { module: Uint8Array }): unknown;
  export function learn(tag: string, messages: string): void;
  export function answer(request: string): string;
}
