import { fetchItem } from "../../../foundry/documents";
import type { ItemState } from "../../../rules/items/types";

/** A description as one plain line, with links reduced to their words. */
export async function blurbOf({ origin }: ItemState): Promise<string> {
  const html = (await fetchItem(origin))?.system.description ?? "";
  return new DOMParser()
    .parseFromString(html, "text/html")
    .body.textContent.replace(/@UUID\[[^\]]*\]\{([^}]*)\}/g, "$1");
}
