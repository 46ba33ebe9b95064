// A world may hold thousands of monsters, and every action asks who is in the party.
let index: { size: number; idsByType: Map<string, string[]> } | undefined;

/** The sidebar's actors of these types, in the sidebar's own order. */
export function actorsOfType<Type extends Actor.SubType>(...types: Type[]): Actor.OfType<Type>[] {
  // A new actor is in the collection a moment before any hook says so.
  if (index?.size !== game.actors.size) index = { size: game.actors.size, idsByType: new Map() };
  const wanted: string[] = types;
  const ids =
    index.idsByType.get(wanted.join()) ?? game.actors.filter(({ type }) => wanted.includes(type)).map(({ id }) => id);
  index.idsByType.set(wanted.join(), ids);
  return ids.flatMap((id) => game.actors.get(id) ?? []) as Actor.OfType<Type>[];
}

export function keepActorsIndexed(): void {
  const forget = (): void => {
    index = undefined;
  };
  Hooks.on("createActor", forget);
  Hooks.on("deleteActor", forget);
  Hooks.on("updateActor", (_actor, changed) => {
    if (changed.type) forget();
  });
}
