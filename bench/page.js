/** From a change of input to the updated route on the screen, at 64 disks, on both builds of the page. */

import { FILE, launch, serve } from "../tests/page/harness.js";

const CHANGES = 60;

const [browser, server] = await Promise.all([launch(), serve()]);
for (const [name, url] of Object.entries({ served: server.url, "stand-alone": FILE })) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${url}#disks=64`);
  await page.getByRole("heading", { name: "18,446,744,073,709,551,615" }).waitFor();
  await page.getByText("Enter a position", { exact: true }).click();
  const times = await page.evaluate(async (changes) => {
    const selects = [...document.querySelectorAll("select")].filter((select) =>
      select.closest("#start-editor"),
    );
    const headline = document.getElementById("headline");
    const route = () => headline.textContent + document.getElementById("move-list").textContent;
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const times = [];
    for (const select of selects.slice(-changes)) {
      const [before, started] = [route(), performance.now()];
      const updated = new Promise((done) =>
        new MutationObserver(done).observe(headline, { childList: true }),
      );
      select.value = "2";
      select.dispatchEvent(new Event("change", { bubbles: true }));
      await updated.then(painted);
      times.push(performance.now() - started);
      if (route() === before) throw new Error("The route did not change.");
      await new Promise((done) => setTimeout(done, 100));
    }
    return times.sort((a, b) => a - b);
  }, CHANGES);
  console.log(
    `${name}: median ${times[CHANGES / 2].toFixed(1)} ms, slowest ${times[CHANGES - 1].toFixed(1)} ms of ${CHANGES} changes`,
  );
}
await Promise.all([browser.close(), server.stop()]);
