import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { inProject } from "../../tools/paths.js";
import { expect, press, test, type } from "./support/fixtures.js";

const SANDBOX = inProject("tools/sandbox.js");

test("the sandbox serves a system that it has never seen @both", async ({ page, generation }, { outputDir }) => {
  const options = [
    "--system",
    inProject("tests/browser/other-system"),
    "--world",
    outputDir,
    "--port",
    "0",
    "--generation",
    generation,
  ];
  const server = spawn(process.execPath, [SANDBOX, ...options]);
  const problems = [];
  page.on("pageerror", ({ message }) => problems.push(message));
  page.on("console", (message) => problems.push(message.text()));
  try {
    let printed = "";
    server.stdout.on("data", (chunk) => (printed += chunk));
    await expect.poll(() => printed).toContain("Player2");
    await page.goto(/http\S+/.exec(printed)[0]);
    for (const [tab, name] of [
      ["actors", "Ash"],
      ["items", "Key"],
    ]) {
      await page.click(`#sidebar [data-tab=${tab}]`);
      await page.locator(`#${tab}`).getByLabel("Name").fill(name);
      await press(page.locator(`#${tab}`), "Create");
    }
    const [actor, item] = [page.locator(".rambler"), page.locator(".trinket")];
    await expect(item.locator("input")).toHaveValue("2");
    await type(item, "system.weight", "7");
    await press(item, "Close");

    await expect(actor.locator(".form-group label")).toHaveText(["Luck", "Mood", "Lost"]);
    await type(actor, "system.luck", "50");
    await expect(actor).toContainText("(+9)");
    await actor.locator("select").selectOption("cross");
    await actor.getByRole("checkbox").check();
    const stored = () => page.evaluate(() => game.actors.getName("Ash").toObject());
    await expect.poll(stored).toMatchObject({
      system: { luck: 9, mood: "cross", lost: true, motto: "" },
      prototypeToken: { actorLink: true },
    });

    await page.locator("#items li").dragTo(actor.locator(".tabs"));
    await expect(actor.getByText("Key weighs 7")).toBeHidden();
    await actor.getByText("Bag").click();
    await expect(actor.getByText("Key weighs 7")).toBeVisible();

    await actor.getByText("Self").click();
    await press(actor, /^Push your luck/);
    await page.locator(".dialog input").fill("3");
    await page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.4));
    await press(page.locator(".dialog"), "OK");
    await page.waitForFunction(() => game.messages.size);
    await page.reload();
    await expect(page.locator("#chat .message")).toHaveText(/Ash\s*Luck\s*3d6kh \+ ceil\(9 \/ 2\)\s*444\s*9/);
    expect(problems).toEqual([]);
  } finally {
    server.kill();
    await once(server, "exit");
  }
});

test("a folder with no system in it is named", () => {
  const run = () => execFileSync(process.execPath, [SANDBOX, "--system", inProject("docs")], { stdio: "pipe" });
  expect(run).toThrow(/There is no system.json in .*docs/);
});
