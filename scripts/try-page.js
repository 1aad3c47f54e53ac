/** `try-page.js [FILE]`: steps once through a route, in that file, or else as `$HANOI serve` gives it from outside the checkout. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [file] = process.argv.slice(2);
const server = file
  ? null
  : spawn(String(process.env.HANOI), ["serve", "--no-open", "--port", "0"], { cwd: tmpdir() });
const url = server ? String(await once(server.stdout, "data")).trim() : pathToFileURL(file).href;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const page = await browser.newPage();
  await page.goto(`${url}#from=BAAC`);
  await page.getByRole("heading", { name: "Shortest route: 7 moves" }).waitFor();
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByRole("status").getByText("Move 1 of 7: disk 1 from peg B to peg C.").waitFor();
} finally {
  server?.kill();
  await browser.close();
}
