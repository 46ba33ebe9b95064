import { createHash } from "node:crypto";

/** A monster's files don't bear its name, which would give a renamed token away. @param {string} folder @param {string} name */
export const fileIdOf = (folder, name) =>
  folder === "monsters" ? createHash("sha256").update(name).digest("hex").slice(0, 8) : name;
