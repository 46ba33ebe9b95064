import { expect } from "./fixtures.js";

/** Opens a chapter's journal, once its buttons have been drawn. */
export async function chapterOf(gm, name) {
  const id = await gm.run(
    async (wanted) => (await game.journal.getName(wanted).sheet.render({ force: true, mode: 2 })).id,
    name,
  );
  const journal = gm.page.locator(`[id="${id}"]`);
  await expect(journal.locator(".jrpg-text-button").first()).toBeVisible();
  return journal;
}
