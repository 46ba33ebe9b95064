// The sprites and looks that modules list in their manifests. Each one's id is its module's, a slash, and its own name.
import { flagOf } from "../../foundry/documents";
import { t, warn } from "../../foundry/i18n";
import { valueAt } from "../../rules/schema/values";
import type { Art, SpriteSheet } from "./art";

const listedBy = (module: { flags: object }): object => flagOf(module, "sprites") ?? {};

export function hasModuleSprite(id: string, name: string): boolean {
  const module = game.modules.get(id);
  return module?.active === true && name in listedBy(module);
}

function sheetFrom(listed: unknown): SpriteSheet | undefined {
  const [width = 0, height = 0, frames = 0] = ["width", "height", "frames"].map((key) => Number(valueAt(listed, key)));
  if (![width, height, frames].every((size) => Number.isInteger(size) && size > 0)) return undefined;
  const [name, group, identifier] = ["name", "class", "monster"].map((key) => {
    const words = valueAt(listed, key);
    return typeof words === "string" ? words : undefined;
  });
  return { width, height, frames, body: { width, height }, name, group, identifier };
}

export function withModuleSprites(art: Art): Art {
  for (const module of game.modules.filter(({ active }) => active)) {
    for (const [name, listed] of Object.entries(listedBy(module))) {
      const sheet = sheetFrom(listed);
      if (sheet) (sheet.group ? art.people : art.monsters)[`${module.id}/${name}`] = sheet;
      else if (game.user.isGM) warn(t("Show.BadSprite", { name, module: module.title }));
    }
  }
  return art;
}
