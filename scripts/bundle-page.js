/** `bundle-page.js GLUE OUTPUT`: puts the page, its styles and the engine into one HTML file, and a site to host in `site` beside it. */

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** The limit on the hosted page's first load. The single file has none. */
const MOST_BYTES_GZIPPED = 500_000;
const WEB = "crates/hanoi-page/web";
const WASM = "crates/hanoi-wasm/js";
const SITE = "crates/hanoi-wasm/site";
const SITE_FILES = ["manifest.json", "icon.png"];

const [glue, output] = process.argv.slice(2);

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    ...options,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @param {string} name One of the engines that `scripts/build-page` wrote. */
function engine(name) {
  return gzipSync(readFileSync(join(glue, name, "hanoi_wasm_bg.wasm")), { level: 9 });
}

/** Asks the engine now what the bare address will ask, so that its route can be followed before any engine has arrived. */
async function prepareOpenings() {
  const code = readFileSync(join(glue, "routes", "hanoi_wasm.js"), "base64");
  const { initSync, learn, answer } = await import(`data:text/javascript;base64,${code}`);
  initSync({ module: readFileSync(join(glue, "routes", "hanoi_wasm_bg.wasm")) });
  const puzzle = { disks: null, pegs: null, rules: null, from: null, to: null, peg_names: null };
  const frameAt = (/** @type {number} */ step) => ({ ask: "frame", puzzle, moves: null, step: String(step) });
  const moves = Number(JSON.parse(answer(JSON.stringify(frameAt(0)))).answer.length);
  const frames = Array.from({ length: moves + 1 }, (_, step) => frameAt(step));
  const questions = [{ ask: "puzzle", puzzle }, ...frames];
  for (const [lang, language] of Object.entries(languages)) {
    if (language.engine) learn(lang, language.engine);
    const requests = questions.map((question) => JSON.stringify({ ...question, lang }));
    language.opening = requests.map((request) => [request, answer(request)]);
  }
}

const { names, languages } = JSON.parse(readFileSync(join(glue, "messages.json"), "utf8"));
await prepareOpenings();
const { en: english, ...others } = languages;
/** @type {Record<string, Buffer>} What both builds load when it is wanted, compressed. */
const parts = {
  engine: engine("engine"),
  tracer: engine("tracer"),
  ...Object.fromEntries(
    Object.entries(others).map(([tag, messages]) => [
      `language-${tag}`,
      gzipSync(JSON.stringify(messages), { level: 9 }),
    ]),
  ),
};

// All the engines have the same functions, and so the same glue.
const worker = await bundle(`${WASM}/worker.js`, {
  alias: { "engine-glue": resolve(glue, "engine", "hanoi_wasm.js") },
});

/** @param {Record<string, { file: string } | { base64: string }>} whereParts */
function scriptWith(whereParts) {
  return bundle(`${WEB}/main.js`, {
    format: "esm",
    define: {
      ENGLISH: JSON.stringify(english),
      LANGUAGES: JSON.stringify(names),
      PARTS: JSON.stringify(whereParts),
      WORKER_SOURCE: JSON.stringify(worker),
    },
    plugins: [
      {
        name: "transport",
        setup: (build) =>
          build.onResolve({ filter: /\/transport\.js$/ }, () => ({ path: resolve(WASM, "transport.js") })),
      },
    ],
  });
}

const style = await bundle(`${WEB}/styles/page.css`, { loader: { ".svg": "dataurl" } });

/**
 * @param {string} code The page's script.
 * @param {string} policy What it may load, beyond itself.
 * @param {string} links
 */
function pageWith(code, policy, links) {
  const ownPolicy = `default-src 'none'; script-src ${hashOf(code)} 'wasm-unsafe-eval'; style-src ${hashOf(style)}; base-uri 'none'; form-action 'none'`;
  const replacements = [
    [
      '<meta charset="utf-8" />',
      `<meta charset="utf-8" />\n    <meta http-equiv="Content-Security-Policy" content="${ownPolicy}; ${policy}" />${links}`,
    ],
    ['href="icon.svg"', `href="data:image/svg+xml;base64,${readFileSync(`${WEB}/icon.svg`, "base64")}"`],
    ['<link rel="stylesheet" href="styles/page.css" />', `<style>${style}</style>`],
    ['<script type="module" src="main.js"></script>', `<script type="module">${code}</script>`],
  ];
  let page = readFileSync(`${WEB}/index.html`, "utf8");
  for (const [before, after] of replacements) {
    if (!page.includes(before)) throw new Error(`index.html no longer has ${before}`);
    page = page.replace(before, () => after);
  }
  return page;
}

/** @param {string} folder */
async function writeSite(folder) {
  // A part's name changes with its contents, so a page never gets another version's.
  const hosted = Object.entries({ routes: engine("routes"), ...parts }).map(([name, bytes]) => {
    return {
      name,
      bytes,
      file: `${name}-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.bin`,
    };
  });
  const [first] = hosted;
  const script = await scriptWith(Object.fromEntries(hosted.map(({ name, file }) => [name, { file }])));
  const page = pageWith(
    script,
    "worker-src blob: 'self'; img-src data: 'self'; manifest-src 'self'; connect-src 'self'",
    '<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="icon.png" />',
  );
  const firstLoad = gzipSync(page).length + first.bytes.length;
  if (firstLoad > MOST_BYTES_GZIPPED)
    throw new Error(
      `The hosted page's first load is ${firstLoad} bytes gzipped; the most is ${MOST_BYTES_GZIPPED}.`,
    );
  // A browser updates the site when the service worker's text changes.
  const version = hashOf(
    [page, ...SITE_FILES.map((file) => readFileSync(join(SITE, file), "base64"))].join(),
  );
  const onDemand = hosted.filter(({ name }) => name.startsWith("language-") || name === "tracer");
  const engines = hosted.filter((part) => !onDemand.includes(part));
  const define = {
    VERSION: JSON.stringify(version),
    FILES: JSON.stringify(["./", ...SITE_FILES, ...engines.map(({ file }) => file)]),
    ON_DEMAND: JSON.stringify(Object.fromEntries(onDemand.map(({ name, file }) => [name, file]))),
  };
  mkdirSync(folder, { recursive: true });
  for (const older of readdirSync(folder).filter((file) => /-[0-9a-f]{12}\.bin$/.test(file)))
    rmSync(join(folder, older));
  writeFileSync(join(folder, "index.html"), page);
  writeFileSync(join(folder, "service-worker.js"), await bundle(`${SITE}/service-worker.js`, { define }));
  for (const { file, bytes } of hosted) writeFileSync(join(folder, file), bytes);
  for (const file of SITE_FILES) copyFileSync(join(SITE, file), join(folder, file));
  console.log(`${folder}: a first load of ${Math.round(firstLoad / 1000)} kB gzipped`);
}

const embedded = Object.entries(parts).map(([name, bytes]) => [name, { base64: bytes.toString("base64") }]);
const page = pageWith(await scriptWith(Object.fromEntries(embedded)), "worker-src blob:; img-src data:", "");
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
const [plain, gzipped] = [Buffer.from(page), gzipSync(page)].map(({ length }) => Math.round(length / 1000));
console.log(`${output}: ${plain} kB, ${gzipped} kB gzipped`);
await writeSite(join(dirname(output), "site"));
