/** Two lessons with a class: the task is set, done on a shared tablet, handed in and marked. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assignmentCode } from "../../crates/hanoi-page/web/class/assignment.js";
import { violations } from "./axe.js";
import { ANA, EVEN, LONGER, SHORTEST, USUAL_TASK, busyPupil, linkOf, stepsFor } from "./class-samples.js";
import { CLIPBOARD, PHONE, controlsOf, onThePage, until } from "./harness.js";

const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true };
const TASK = `#assignment=${USUAL_TASK}`;

const tabs = (page) => page.getByRole("navigation").getByRole("link").allTextContents();

/** Each row's name and marks, without their small print. */
const table = (page) =>
  page
    .locator("#results tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].slice(0, -1).map((cell) => cell.firstChild.textContent)),
    );

const showsTable = (page, rows) => until(async () => JSON.stringify(await table(page)), JSON.stringify(rows));
const hasRows = (page, count) => until(async () => (await table(page)).length, count);

async function paste({ find, page }, text) {
  await find("textbox", "Hand-ins").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function start({ find, press, headed }, name) {
  await find("textbox", "Your name").fill(name);
  await press("Start");
  await headed(`Hello, ${name}!`);
}

async function win({ press, headed, typeOnBoard }, game, moves) {
  await press(`Play game ${game}`);
  await headed("0 moves so far");
  await typeOnBoard(moves.toLowerCase());
  await headed(`Solved in ${moves.length / 2} moves`);
}

async function write({ find, page }, steps, report) {
  await find("textbox", "The steps as text").fill(steps);
  await until(() => page.locator("#report").textContent(), report);
}

async function handIn({ press, find }) {
  await press("Hand in");
  await find("textbox", "Your hand-in").waitFor();
  return find("textbox", "Your hand-in").inputValue();
}

/** Closes the tab, and opens an address in a new one on the same device. */
async function nextDay({ page }, address) {
  const tab = await page.context().newPage();
  await page.close();
  await tab.goto(address);
  return controlsOf(tab);
}

await onThePage((open, url) => {
  test("three pupils share a tablet over two sittings, and the teacher gets their table", async (t) => {
    const teacher = await open(t, "");
    await teacher.go("For teachers");
    await teacher.find("combobox", "Games to win").selectOption("2");
    const task = await teacher.find("textbox", "The link for your pupils").inputValue();

    let tablet = await open(t, new URL(task).hash, TABLET);
    await start(tablet, "Ana");
    assert.deepEqual(await tabs(tablet.page), ["My task", "Play", "Write"]);
    await win(tablet, 1, LONGER);
    await win(tablet, 2, SHORTEST);
    await tablet.press("Go on with my task");
    await tablet.press("I am not Ana");
    await start(tablet, "Ben");
    await tablet.press("Play game 1");
    await tablet.press("Hint");
    await tablet.hears(/^Hint/);
    await tablet.typeOnBoard("acab");
    await tablet.headed("2 moves so far");

    tablet = await nextDay(tablet, task);
    await tablet.headed("Hello, Ben!");
    await tablet.press("Play game 1");
    await tablet.headed("2 moves so far");
    await tablet.typeOnBoard("cbacbabcac");
    await tablet.headed("Solved in 7 moves");
    await tablet.go("Write");
    await write(tablet, stepsFor("ACABCB"), /tower/);
    const links = [await handIn(tablet)];

    await tablet.press("Back to my task");
    await tablet.press("I am not Ben");
    await tablet.press("I am Ana");
    await tablet.find("button", "Start writing").first().click();
    await write(tablet, stepsFor("ABACBC"), /fewest/);
    await tablet.press("Next challenge: Three disks");
    await tablet.headed("Three disks");
    await write(tablet, stepsFor(LONGER), /faster/);
    await tablet.press("Go on with my task");
    await tablet.hears(/You have done it all/);
    links.push(await handIn(tablet));
    assert.equal(await handIn(tablet), links[1], "a second press is no second hand-in");

    await tablet.press("I am not Ana");
    await start(tablet, "Cai");
    await tablet.find("button", "Start writing").last().click();
    await write(tablet, "1. Wiggle it about.", /question/);
    links.push(await handIn(tablet));

    await paste(teacher, `Ben: ${links[0]}\nAna: look! ${links[1]}.\n\n${links[2]}`);
    await teacher.hears("3 hand-ins are added.");
    const expected = [
      ["Ana", "2 of 2", "Works", "Slow"],
      ["Ben", "1 of 2", "Fails at 2 disks", "Not begun"],
      ["Cai", "0 of 2", "Not begun", "Unclear"],
    ];
    await showsTable(teacher.page, expected);
    assert.match(await teacher.page.locator("#results").innerText(), /Moves with 3 disks: 7\. Hints: 1\./);
    assert.deepEqual(
      teacher.requests.filter((request) => /Ana|hand-in=/.test(request)),
      [],
    );

    const later = await nextDay(teacher, `${url}#view=class`);
    await later.hears(/The table has 3 pupils/);
    await showsTable(later.page, expected);
    later.page.once("dialog", (dialog) => dialog.accept());
    await later.press("Erase the table");
    await later.hears("The table is erased.");
    await later.page.reload();
    await later.hears("This is the teacher's view.");
    assert.doesNotMatch(await later.page.evaluate(() => JSON.stringify(localStorage)), /Ana/);
  });

  test("a task hides only what the teacher chose, and can be left", async (t) => {
    const code = assignmentCode({ wins: 1, disks: 4, challenges: ["even"], shown: ["learn"] });
    let pupil = await open(t, `#assignment=${code}`, TABLET);
    assert.equal(await pupil.page.evaluate(() => localStorage.length), 0, "opening a link stores nothing");
    await pupil.press("Start");
    await pupil.hears("Type your name first.");
    await start(pupil, "Ana");
    assert.deepEqual(await tabs(pupil.page), ["My task", "Play", "Learn", "Write"]);

    pupil = await nextDay(pupil, url);
    await pupil.headed("Hello, Ana!");
    await pupil.press("Play game 1");
    await pupil.shows(/Peg A has disks 4 down to 1/);
    assert.equal(await pupil.page.getByRole("button", { name: /Hint|Show me/ }).count(), 0);
    await pupil.typeOnBoard("h");
    await pupil.hears("This task has no hints.");
    await pupil.page.goBack();
    await pupil.press("Start writing");
    await pupil.headed("Any even number");
    assert.deepEqual(await pupil.page.locator("#challenge option").allTextContents(), [
      "1 of 1: Any even number",
    ]);

    await pupil.press("Ana's work");
    await pupil.press("Start as someone else");
    await pupil.page.keyboard.press("Escape");
    await pupil.go("My task");
    await start(pupil, "Ben");
    pupil.page.once("dialog", (dialog) => dialog.accept());
    await pupil.press("Leave this task");
    await pupil.find("button", "Hint").waitFor();
    assert.deepEqual(await tabs(pupil.page), ["Solve", "Play", "Learn", "Write", "Check", "Map"]);
  });

  test("a damaged task or hand-in says so", async (t) => {
    const { alerts, page } = await open(t, TASK.slice(0, -1));
    await alerts(/The task in this link is damaged/);
    await page.goto((await linkOf(ANA, url)).slice(0, -20));
    await alerts(/The link from Ana López is cut short/);
  });

  test("Write hands in with no task, and a link goes when the work changes", async (t) => {
    const pupil = await open(t, "#view=write&challenge=even", CLIPBOARD);
    await write(pupil, EVEN, /fewest/);
    await pupil.press("Hand in");
    await pupil.hears("Type your name first.");
    await pupil.find("textbox", "Your name").fill("Dee");
    const link = await handIn(pupil);
    await pupil.press("Copy the link");
    await until(() => pupil.page.evaluate(() => navigator.clipboard.readText()), link);
    const [file] = await Promise.all([pupil.page.waitForEvent("download"), pupil.press("Save it as a file")]);
    assert.equal(file.suggestedFilename(), "hanoi-Dee.txt");
    await write(pupil, "1. A to B", /./);
    await pupil.find("textbox", "Your hand-in").waitFor({ state: "hidden" });

    const teacher = await open(t, "#view=class");
    await teacher.page.getByLabel("Or choose files").setInputFiles([
      { name: "dee.txt", mimeType: "text/plain", buffer: readFileSync(await file.path()) },
      {
        name: "ana.txt",
        mimeType: "text/plain",
        buffer: Buffer.from(`\ufeff${await linkOf(ANA)}\r\n`, "utf16le"),
      },
      { name: "cat.png", mimeType: "image/png", buffer: Buffer.from([137, 80, 0, 255]) },
    ]);
    await teacher.hears("2 hand-ins are added. cat.png was not read. It has no hand-in in it.");
    await showsTable(teacher.page, [
      ["Ana López", "1 of 3", "Works", "Not begun", "Not set"],
      ["Dee", "0", "Not begun", "Not begun", "Works"],
    ]);
  });

  test("the table trusts no claim, and names damage, second hand-ins and the commonest mistake", async (t) => {
    const teacher = await open(t, "#view=class");
    const { page, hears } = teacher;
    const toB = { two: stepsFor("ACABCB") };
    const lost = { a: { disks: 3, moves: "ACAB", hints: 0, won: true } };
    const [earlier, later, ben, cai, dee] = await Promise.all(
      [
        { ...ANA, work: { two: "A to B" } },
        { ...ANA, name: "ana lópez", at: ANA.at + 1 },
        { ...ANA, name: "Ben", wins: lost, work: toB, results: { two: "works" } },
        { ...ANA, name: "Cai", work: toB },
        { ...ANA, name: "Dee" },
      ].map((work) => linkOf(work)),
    );
    await paste(teacher, [later, earlier, ben, cai, cai, dee.slice(0, -30)].join("\n"));
    await hears(/^4 hand-ins are added\. One was in the table already\..*The link from Dee is cut short/);
    await showsTable(page, [
      ["Ana López", "1 of 3", "Fails at 2 disks", "Not begun"],
      ["ana lópez", "1 of 3", "Works", "Not begun"],
      ["Ben", "0 of 3", "Fails at 2 disks", "Not begun"],
      ["Cai", "1 of 3", "Fails at 2 disks", "Not begun"],
    ]);
    await page.getByRole("rowheader", { name: "ana lópez Hand-in 2 of 2, the latest" }).waitFor();
    await page.getByText("The tower ends on the wrong peg. 2 of 3 pupils made it. (Ben, Cai)").waitFor();

    await page.reload();
    await page.getByRole("listitem").getByText("The link from Dee is cut short.").waitFor();
    await paste(teacher, dee);
    await hasRows(page, 5);
    assert.equal(await page.getByText("is cut short").count(), 0);
    await paste(teacher, `${dee.slice(0, -30)}\nSorry, again: ${dee}`);
    await hears(/^One was in the table already/);
    assert.equal(await page.getByText("Links that could not be read").count(), 0);
    await teacher.press("Remove the hand-in from Ben");
    await hasRows(page, 4);
  });

  test("a cell opens the work as a guest, by keys, and leaves the teacher's own alone", async (t) => {
    const teacher = await open(t, "#view=write");
    const { page, find, headed } = teacher;
    await write(teacher, "1. A to C", /./);
    await teacher.go("For teachers");
    await paste(teacher, await linkOf(ANA));
    await find("button", "Works").press("Enter");
    await headed("Two disks: done!");
    assert.equal(await find("textbox", "The steps as text").inputValue(), ANA.work.two);
    await page.reload();
    await page.getByText("Ana López's hand-in").waitFor();
    await page.goBack();
    await find("button", "1 of 3").press("Enter");
    await teacher.press("3 disks: 7 moves, 2 hints");
    await headed("Solved in 7 moves");
    await find("button", "Back to the table").press("Enter");
    await until(() => page.evaluate(() => document.activeElement.textContent), "1 of 3");
    await teacher.go("Write");
    await until(() => find("textbox", "The steps as text").inputValue(), "1. A to C");
  });

  test("a hand-in that is opened stores nothing, until it is added or kept", async (t) => {
    const { hash } = new URL(await linkOf(ANA));
    const teacher = await open(t, hash);
    await teacher.headed("Ana López's hand-in");
    assert.equal(await teacher.page.evaluate(() => localStorage.length), 0);
    await teacher.press("Add it to my class's table");
    await hasRows(teacher.page, 1);

    const pupil = await open(t, hash);
    await pupil.press("Keep this as mine");
    await pupil.headed("Hello, Ana López!");
    await pupil.find("button", "Play game 2").waitFor();
  });

  test("names and steps stay text in the page, the CSV and the print, and the notes fit a page", async (t) => {
    const teacher = await open(t, "#view=class");
    const { page, press } = teacher;
    const name = '=1+1,"<img src=x>"';
    await paste(teacher, await linkOf({ ...ANA, name, work: { two: "@SUM(A1)\n<b>A to B</b>" } }));
    await hasRows(page, 1);
    assert.equal((await table(page))[0][0], name);
    const [file] = await Promise.all([page.waitForEvent("download"), press("Save as a spreadsheet (CSV)")]);
    assert.equal(
      readFileSync(await file.path(), "utf8").replace(/2026-03-0\d \d\d:\d\d/, "TIME"),
      "Name,Which hand-in,Time,Wins,Wins asked for,Hints,Games,Two disks,Three disks,Two disks: as written,Three disks: as written\n" +
        `"'=1+1,""<img src=x>""",,TIME,1,3,2,Moves with 3 disks: 7.,Fails at 2 disks,Not begun,"'@SUM(A1)\n<b>A to B</b>",\n`,
    );

    await page.evaluate(() => (window.print = () => {}));
    await press("Print everyone's steps");
    await page.emulateMedia({ media: "print" });
    assert.match(
      await page.locator("body").innerText(),
      /^Everyone's steps\s+=1\+1,"<img src=x>"[^]*<b>A to B<\/b>/,
    );
    await page.emulateMedia({ media: null });
    for (const format of ["A4", "Letter"]) {
      await press("Print the notes");
      const pdf = (await page.pdf({ format })).toString("latin1");
      assert.equal(pdf.match(/\/Type\s*\/Page\b/g).length, 1, format);
    }
  });

  test("a full table says what it left out, and a second tab follows", async (t) => {
    const teacher = await open(t, "#view=class");
    const other = await teacher.page.context().newPage();
    await other.goto(`${url}#view=class`);
    const large = { two: "A to B\n".repeat(30_000) };
    const links = Array.from({ length: 9 }, (_, index) =>
      linkOf({ ...ANA, name: `Pupil ${index}`, work: large }),
    );
    await paste(teacher, (await Promise.all(links)).join("\n"));
    await teacher.hears(/^8 hand-ins are added\. One link is left out/);
    await hasRows(other, 8);
  });

  for (const options of [
    { colorScheme: "light", ...PHONE },
    { colorScheme: "dark", ...TABLET },
  ]) {
    test(`axe finds nothing in a class's views, ${options.viewport.width} wide`, async (t) => {
      const user = await open(t, TASK, { ...options, reducedMotion: "reduce" });
      const { page, press } = user;
      const isClean = async (place) => {
        assert.deepEqual(await violations(page), [], place);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), place);
      };
      await isClean("who");
      await start(user, "Ana");
      await win(user, 1, SHORTEST);
      await isClean("a win");
      await press("Back to my task");
      const link = await handIn(user);
      await isClean("the path");

      await page.goto(`${url}#view=class`);
      const others = [await linkOf(busyPupil("Ana")), await linkOf(busyPupil("Ben")), link.slice(0, -9)];
      await paste(user, [link, ...others].join("\n"));
      await hasRows(page, 3);
      await user.unfold("Read the notes here");
      await isClean("the table");
      await user.find("button", "3 of 3").last().click();
      await user.headed("Ben's hand-in");
      await isClean("a guest");
    });
  }
});
