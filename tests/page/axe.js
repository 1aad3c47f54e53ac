/** What axe finds on a page. */

import axe from "axe-core";

const OPTIONS = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
  preload: false,
  rules: { "target-size": { enabled: true } },
};

/** Each rule that is broken, with the elements that break it. */
export async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  await page.evaluate(() => scrollTo(0, 0));
  const { violations } = await page.evaluate((options) => window.axe.run(options), OPTIONS);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}
