/** A document, whose data was migrated as it loaded but is still stored in the old format. */
export interface Stored {
  name: string;
  save(): Promise<unknown>;
}

export interface Collection {
  name: string;
  locked: boolean;
  setLocked(locked: boolean): Promise<unknown>;
  documents(): Promise<Stored[]>;
}

const failure =
  (name: string) =>
  (cause: unknown): string[] => {
    console.error(new Error(`JRPG Basic could not update ${name}.`, { cause }));
    return [name];
  };

async function saveShelf(shelf: Collection): Promise<string[]> {
  const { locked } = shelf;
  const failed: string[] = [];
  if (locked) await shelf.setLocked(false);
  try {
    for (const document of await shelf.documents())
      failed.push(...(await document.save().then(() => [], failure(document.name))));
  } finally {
    if (locked) await shelf.setLocked(true);
  }
  return failed;
}

/** Saves everything, and marks the world done only if nothing failed. Resolves to the names of what did. */
export async function runMigration(shelves: Collection[], markDone: () => Promise<unknown>): Promise<string[]> {
  const failed: string[] = [];
  for (const shelf of shelves) failed.push(...(await saveShelf(shelf).catch(failure(shelf.name))));
  if (!failed.length) await markDone();
  return failed;
}
