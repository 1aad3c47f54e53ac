import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "./axe.js";
import { program } from "./code-samples.js";
import { PHONE, onThePage } from "./harness.js";

/** An assignment, as `hanoi grade --link` packs it. */
const LAB = btoa('{"terms":{"method":"hanoi","languages":["python"],"points":5},"disks":[1,6]}').replace(
  /=+$/,
  "",
);
const VIEWS = [
  "#disks=7&from=BAACABC&to=ABCABCA&step=3",
  "#view=play&disks=2&moves=ACCBACBC",
  "#view=learn&disks=4&step=5",
  "#view=write&challenge=mend-steps&step=3",
  "#view=write&challenge=mend-method&language=java",
  "#view=check&list=A-%3EB%0AA-%3EB",
  "#view=map&disks=4",
  `#view=check&step=9&lab=${LAB}&list=${encodeURIComponent(program("Java", "wrong_call"))}`,
  `#view=check&lab=${LAB}`,
];

await onThePage((open) => {
  for (const view of VIEWS) {
    test(`axe finds nothing in ${view.slice(0, 80)}`, async (t) => {
      for (const options of [{ colorScheme: "light", ...PHONE }, { colorScheme: "dark" }]) {
        // With motion, axe might measure a button while it is still growing.
        const { page } = await open(t, `${view}&unknown`, { ...options, reducedMotion: "reduce" });
        for (const summary of await page.locator("summary:visible").all()) await summary.press("Enter");
        assert.deepEqual(await violations(page), []);
      }
    });
  }

  test("the board and its controls fit the first screen, and nothing scrolls sideways", async (t) => {
    for (const view of [...VIEWS, "#disks=64&step=9223372036854775807", "#disks=64&pegs=6"]) {
      const { page, find } = await open(t, view);
      for (const viewport of [{ width: 1280, height: 720 }, PHONE.viewport]) {
        await page.setViewportSize(viewport);
        const last = await (
          view.includes("play") ? find("button", "Hint") : find("slider", "Position on the route")
        ).boundingBox();
        assert.ok(last.y + last.height <= viewport.height, `${view} at ${viewport.width}`);
      }
      // 1280 by 720 at a zoom of 400%.
      await page.setViewportSize({ width: 320, height: 180 });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, view);
    }
  });

  test("disks travel, unless motion is reduced", async (t) => {
    for (const [reducedMotion, expected] of Object.entries({ "no-preference": 1, reduce: 0 })) {
      const { page, press, hears } = await open(t, "", { reducedMotion });
      await page.evaluate(() => {
        const animate = Element.prototype.animate;
        window.animations = 0;
        Element.prototype.animate = function (...parts) {
          window.animations++;
          return animate.apply(this, parts);
        };
      });
      await press("Next");
      await hears(/^Move 1/);
      assert.equal(await page.evaluate(() => window.animations), expected);
    }
  });
});
