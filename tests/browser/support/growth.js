import { expect, press } from "./fixtures.js";

export const growthOf = (seat) => seat.page.locator(".jrpg-growth");
export const catalogueOf = (seat) => seat.page.locator(".jrpg-catalogue");

/** Agrees to what the growth window shows. */
export async function grow(seat, button = "Level up") {
  await press(growthOf(seat), button);
  await expect(growthOf(seat)).toHaveCount(0);
}

/** Adds something from the catalogue that a sheet has opened, and closes that. */
export async function addFromCatalogue(seat, name) {
  await catalogueOf(seat).getByRole("searchbox").fill(name);
  await press(catalogueOf(seat), `Add: ${name}`);
  await seat.settled();
  await seat.run(() =>
    [...foundry.applications.instances.values()]
      .find((app) => app.element.matches(".jrpg-catalogue"))
      ?.close()
      .then(() => null),
  );
}
