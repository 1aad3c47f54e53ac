/** The hosted page: installed under a sub-path, used offline, and updated. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { PROGRAMS, SLIPS, program } from "../page/code-samples.js";
import { FILE, controlsOf, launch, open, until } from "../page/harness.js";

const TYPES = { html: "text/html", js: "text/javascript", json: "application/json", png: "image/png" };
const browser = await launch();
after(() => browser.close());

/** Serves the site under /maths/hanoi/. `edits` changes files on their way out. */
async function host(t) {
  const edits = {};
  const server = createServer(async (request, response) => {
    const [, name] = /^\/maths\/hanoi\/([\w.-]*)$/.exec(request.url) ?? [];
    const file = name === "" ? "index.html" : name;
    const content = await readFile(new URL(`site/${file}`, FILE)).catch(() => null);
    const body = edits[file] ? edits[file](String(content)) : content;
    const headers = { "Content-Type": TYPES[file?.split(".").pop()] ?? "", "Cache-Control": "max-age=600" };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  const url = `http://127.0.0.1:${server.address().port}/maths/hanoi/`;
  const app = await open(t, browser, url);
  await app.page.evaluate(() => navigator.serviceWorker.ready);
  return { app, url, edits, stop };
}

const partsIn = (requests) => requests.flatMap((url) => /(\w+)-[0-9a-f]+\.bin$/.exec(url)?.[1] ?? []);

/** Has the browser look for a new version, and gives what became of it. */
function update(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((done) => installing.addEventListener("statechange", done));
    }
    return installing.state;
  });
}

test("it can be installed, and solves with its server stopped", async (t) => {
  const { app, url, stop } = await host(t);
  const devtools = await app.page.context().newCDPSession(app.page);
  const { manifest, errors } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.display], [[], url, "kStandalone"]);
  stop();
  for (const path of ["?from=class", "index.html"]) {
    await app.page.goto(`${url}${path}#from=BAAC`);
    await app.headed("Shortest route: 7 moves");
  }
});

test("a new version replaces the old one, unless only a part of it arrives", async (t) => {
  const { app, edits, stop } = await host(t);
  const edition = async () => (await app.page.reload()).text().then((text) => text.endsWith("<!--new-->"));
  await app.page.evaluate(() => caches.open("another site's"));
  edits["index.html"] = (text) => `${text}<!--new-->`;
  edits["service-worker.js"] = (text) => text.replace("sha256-", "new-");
  edits["icon.png"] = () => null;
  assert.equal(await update(app.page), "redundant");
  assert.equal(await edition(), false);

  delete edits["icon.png"];
  assert.equal(await update(app.page), "activated");
  stop();
  assert.equal(await edition(), true);
  await until(() => app.page.evaluate(async () => (await caches.keys()).length), 2);
});

test("Check works with the server stopped, though it was never opened", async (t) => {
  const { app, url, stop } = await host(t);
  stop();
  await app.page.goto(`${url}index.html#view=check&disks=1&list=A-%3EC`);
  await app.hears(/solved in 1 move/);
});

test("the first route needs only the small engine, and a part that does not arrive is named", async (t) => {
  const { url } = await host(t);
  const app = await open(t, browser, url, { serviceWorkers: "block" });
  await app.headed("Shortest route: 7 moves");
  assert.deepEqual(partsIn(app.requests), ["routes"]);

  await app.page.route("**/engine-*.bin", (route) => route.abort());
  await app.go("Learn");
  await app.alerts(/did not arrive/);
  await app.page.unrouteAll();
  await app.go("Solve");
  await app.go("Learn");
  await app.page.getByText("The pile now").waitFor();
});

test("the bare address steps through its route in any language before an engine has arrived", async (t) => {
  const { url } = await host(t);
  for (const [locale, headline, next] of [
    ["en", "Shortest route: 7 moves", "Next"],
    ["es", "Ruta más corta: 7 movimientos", "Siguiente"],
  ]) {
    const page = await browser.newPage({ locale, serviceWorkers: "block" });
    t.after(() => page.close());
    const held = new Promise((hold) => page.route("**/routes-*.bin", hold));
    await page.goto(url);
    const app = controlsOf(page);
    await app.headed(headline);
    for (let step = 1; step <= 7; step++) {
      await app.press(next);
      await app.hears(new RegExp(`\\b${step} (of|de) 7`));
    }
    await page.locator("#disks").fill("4");
    await (await held).continue();
    await app.headed(headline.replace("7", "15"));
  }
});

test("a link that needs the whole engine does not wait for the small one", async (t) => {
  const { url } = await host(t);
  const app = await open(t, browser, `${url}#view=check&disks=1&list=A-%3EC`, { serviceWorkers: "block" });
  await app.hears(/solved in 1 move/);
  assert.deepEqual(partsIn(app.requests), ["engine"]);
});

test("a language is fetched only by those who use it, and stays for use offline and in a new version", async (t) => {
  const { app, url, edits, stop } = await host(t);
  const languagesIn = (urls) => String(urls.flatMap((url) => /language-(.*)-/.exec(url)?.[1] ?? []));
  const kept = async ({ page }) =>
    languagesIn(
      await page.evaluate(async () => {
        const [name] = await caches.keys();
        return (await (await caches.open(name)).keys()).map(({ url }) => url);
      }),
    );
  assert.deepEqual([languagesIn(app.requests), await kept(app)], ["", ""]);

  const other = await open(t, browser, `${url}#lang=en-XA`);
  await other.page.evaluate(() => navigator.serviceWorker.ready);
  await until(() => kept(other), "en-XA");
  edits["service-worker.js"] = (text) => text.replace("sha256-", "new-");
  assert.equal(await update(other.page), "activated");
  assert.equal(await kept(other), "en-XA");
  stop();
  await other.page.reload();
  await until(() => other.page.locator("html").getAttribute("lang"), "en-XA");

  await app.page.goto(`${url}?anew#lang=en-XA`);
  await app.alerts(/^That language did not arrive/);
  await app.headed("Shortest route: 7 moves");
});

test("the tracer is fetched only when code is pasted, and then runs every language offline", async (t) => {
  const { app, url, edits, stop } = await host(t);
  const isKept = () =>
    app.page.evaluate(async () => {
      const kept = await (await caches.open((await caches.keys())[0])).keys();
      return kept.some(({ url }) => url.includes("/tracer-"));
    });
  const box = app.find("textbox", "Paste the moves, in any form");
  await app.go("Check");
  await box.fill("A C\nA C");
  await app.headed("Move 2 is illegal");
  assert.deepEqual(
    [app.requests.some((request) => request.includes("/tracer-")), await isKept()],
    [false, false],
  );

  await box.fill(program("Java"));
  await app.headed("Right");
  await until(isKept, true);
  edits["service-worker.js"] = (text) => text.replace("sha256-", "new-");
  assert.equal(await update(app.page), "activated");
  stop();
  await (await app.page.context().newCDPSession(app.page)).send("Network.clearBrowserCache");
  await app.page.goto(`${url}?anew#view=check`);
  for (const language of Object.keys(PROGRAMS)) {
    for (const [finding, { heading }] of Object.entries(SLIPS)) {
      await box.fill(program(language, finding));
      await app.headed(heading);
    }
  }
});

test("a tracer that does not arrive is named and can be tried again, and a list with code does without it", async (t) => {
  const { url } = await host(t);
  const app = await open(t, browser, `${url}#view=check`, { serviceWorkers: "block" });
  await app.page.route("**/tracer-*.bin", (route) => route.abort());
  const box = app.find("textbox", "Paste the moves, in any form");
  await box.fill(`${program("Python")}\nIt begins:\n\nA -> C\nA -> B\nC -> B\n`);
  await app.headed("Unfinished");
  await box.fill(program("Python"));
  await app.alerts(/did not arrive/);
  await app.page.unrouteAll();
  await app.press("Try again");
  await app.headed("Right");
});
