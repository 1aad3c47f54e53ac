/** Chromium on a virtual desktop, with Orca listening. It needs a display and a session bus of its own. */

import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { until } from "../page/harness.js";

const SILENT_SPEECH = 'AudioOutputMethod "libao"\nAddModule "dummy" "sd_dummy" ""\nDefaultModule dummy\n';

// Orca reads out a page that has just loaded, and its caret follows. A Tab would start from wherever that had got to.
const NO_READING_ON_LOAD = "import orca.settings\norca.settings.sayAllOnLoad = False\n";

export async function startOrca() {
  const home = mkdtempSync(join(tmpdir(), "hanoi-orca-"));
  mkdirSync(join(home, ".config/speech-dispatcher"), { recursive: true });
  writeFileSync(join(home, ".config/speech-dispatcher/speechd.conf"), SILENT_SPEECH);
  mkdirSync(join(home, ".local/share/orca"), { recursive: true });
  writeFileSync(join(home, ".local/share/orca/orca-customizations.py"), NO_READING_ON_LOAD);
  writeFileSync(join(home, ".libao"), "default_driver=null\n");
  const env = {
    ...process.env,
    PATH: "/usr/bin:/bin",
    HOME: home,
    XDG_RUNTIME_DIR: home,
    GSETTINGS_BACKEND: "memory",
    GNOME_ACCESSIBILITY: "1",
    ACCESSIBILITY_ENABLED: "1",
  };
  const helpers = [
    ["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"],
    ["openbox"],
    ["speech-dispatcher", "-s", "-t", "0"],
  ].map(([command, ...words]) => spawn(command, words, { env, stdio: "ignore", detached: true }));
  await new Promise((done) => setTimeout(done, 2000));

  // Orca's log has all that it says, but is buffered unless it goes to a terminal.
  const command = "echo $$ > ~/orca.pid; exec orca --debug-file /dev/tty";
  const terminal = spawn("script", ["-qfc", command, "/dev/null"], {
    env,
    stdio: ["pipe", "pipe", "ignore"],
  });
  const said = [];
  createInterface(terminal.stdout).on("line", (line) => {
    const [, words] = /SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|$)/.exec(line) ?? [];
    if (words?.trim()) said.push(words.trim());
  });
  const speech = () => said.join(" | ");
  await until(speech, /Screen reader on/);
  let browser;

  return {
    speech,
    async open(url) {
      await browser?.close();
      said.length = 0;
      browser = await chromium.launchPersistentContext("", {
        executablePath: process.env.CHROMIUM,
        headless: false,
        viewport: null,
        env,
        args: ["--force-renderer-accessibility", "--disable-background-networking", `--app=${url}`],
      });
      // Whether the first news is spoken depends on whether Orca still takes the page to be loading.
      await browser.pages()[0].locator("#status:not(:empty)").waitFor();
      await until(speech, /frame/);
      await new Promise((done) => setTimeout(done, 2000));
    },
    /** Presses keys as a person does, so that Orca sees them first, and waits until it says `expected`. */
    async press(keys, expected) {
      said.length = 0;
      execFileSync("xdotool", ["key", "--delay", "150", ...keys.split(" ")]);
      await until(speech, expected);
      return speech();
    },
    async stop() {
      await browser?.close();
      process.kill(Number(readFileSync(join(home, "orca.pid"), "utf8")), "SIGKILL");
      terminal.kill("SIGKILL");
      helpers.forEach((helper) => process.kill(-helper.pid, "SIGKILL"));
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
