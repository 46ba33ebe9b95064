// Each folder in src/prepared is a type of actor that a GM prepares, and the folder's name is the type's.
import type { Schema } from "./fields";

/** Each folder's `fields.ts` adds itself to this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface PreparedSchemas {}

export type PreparedType = keyof PreparedSchemas;

/** What `import.meta.glob` found in those folders, by type. */
export const byPreparedType = <Found>(files: Record<string, Found>): Record<string, Found> =>
  Object.fromEntries(Object.entries(files).map(([path, found]) => [path.split("/").at(-2) ?? "", found]));

const FILES = import.meta.glob<Schema>("../../prepared/*/fields.ts", { eager: true, import: "default" });

export const PREPARED_SCHEMAS = byPreparedType(FILES) as Pick<PreparedSchemas, PreparedType>;

export const PREPARED = Object.keys(PREPARED_SCHEMAS) as PreparedType[];
