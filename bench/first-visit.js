/**
 * `first-visit.js SITE...`: the time from a first visit to the first answer, on a slow phone's processor and network.
 * Each SITE is a folder that `scripts/build-page` wrote. They are visited in turn, and compared with the last.
 */

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch } from "../scripts/browser.js";

const ROUNDS = 5;
const SLOWDOWN = 4;
const LATENCY = 150;
const BYTES_A_MILLISECOND = 1.6e6 / 8 / 1000;
const PACKET = 4000;
const TEXT_TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };

/** Each address, and the headline that ends the wait. */
const VISITS = [
  ["", "Shortest route: 7 moves"],
  ["#disks=4", "Shortest route: 15 moves"],
  ["#view=check&disks=1&list=A-%3EC", "Solved, in the fewest moves"],
];

let lineIsFreeAt = 0;

/** All replies share one slow line. The browser's own throttle would let the service worker's requests by. */
async function sendSlowly(response, bytes) {
  for (let sent = 0; sent < bytes.length && !response.destroyed; sent += PACKET) {
    const packet = bytes.subarray(sent, sent + PACKET);
    // A timer that fires a little late must not slow the line.
    lineIsFreeAt = Math.max(lineIsFreeAt, performance.now() - 10) + packet.length / BYTES_A_MILLISECOND;
    await wait(Math.max(0, lineIsFreeAt - performance.now()));
    response.write(packet);
  }
  response.end();
}

/** Serves a folder as GitHub Pages does: its text compressed, and everything cached for ten minutes. */
async function host(folder) {
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const file = request.url === "/" ? "index.html" : request.url.slice(1);
    const [content] = await Promise.all([readFile(join(folder, file)).catch(() => null), wait(LATENCY)]);
    if (!content) return response.writeHead(404).end();
    const type = TEXT_TYPES[extname(file)];
    if (!packed.has(file)) packed.set(file, type ? gzipSync(content) : content);
    const asText = type && { "Content-Type": type, "Content-Encoding": "gzip" };
    response.writeHead(200, { "Cache-Control": "max-age=600", ...asText });
    await sendSlowly(response, packed.get(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { folder, server, url: `http://127.0.0.1:${server.address().port}/` };
}

/** Runs in the page: notes when the headline is first painted. */
function watchFor(headline) {
  window.answerShown = new Promise((shown) => {
    new MutationObserver(() => {
      if (document.getElementById("headline")?.textContent.startsWith(headline))
        requestAnimationFrame(() => setTimeout(() => shown(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}

async function visit(browser, url, headline) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, locale: "en" });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(watchFor, headline);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.answerShown);
  await context.close();
  return time;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

const sites = await Promise.all(process.argv.slice(2).map(host));
const browser = await launch();
for (const [address, headline] of VISITS) {
  const times = sites.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { url }] of sites.entries())
      times[index].push(await visit(browser, url + address, headline));
  }
  const medians = times.map(median);
  console.log(address || "The bare address");
  for (const [index, time] of medians.entries()) {
    const ratio = time / medians.at(-1);
    console.log(`  ${sites[index].folder}: ${(time / 1000).toFixed(2)} s, ${ratio.toFixed(2)} of the last`);
  }
}
await browser.close();
for (const { server } of sites) server.close().closeAllConnections();
