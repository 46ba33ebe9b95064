import { locate, pairsOf, uuidIn } from "../shared/world.js";

const OWNER = 3;
const ASSISTANT = 3;
/** A door's states, other than locked. */
const UNLOCKED = [0, 1];

const owns = (user, data) => (data?.ownership?.[user._id] ?? data?.ownership?.default) === OWNER;

const onlyChanges = (data, keys) => Object.keys(data).every((key) => key === "_id" || keys.includes(key));

/** What a player with Foundry's default permissions may write. */
function playerMay(world, user, operation, data) {
  const { action, type, parent } = operation;
  const stored = locate(world, uuidIn(operation, data._id));
  const ownsActorOf = (holder) => owns(user, world.Actor[holder?.actorId]);
  switch (type) {
    case "ChatMessage":
    case "Macro":
      return action === "create" ? data.author === user._id : stored.author === user._id && !("author" in data);
    case "User":
      return action === "update" && data._id === user._id && onlyChanges(data, ["hotbar", "flags", "character"]);
    case "Token":
      return action === "update" && ownsActorOf(stored);
    case "Wall":
      return (
        action === "update" &&
        onlyChanges(data, ["ds"]) &&
        stored.door > 0 &&
        [stored.ds ?? 0, data.ds].every((state) => UNLOCKED.includes(state))
      );
    case "Combatant":
      return action === "update" && ownsActorOf(stored) && onlyChanges(data, ["initiative", "flags", "defeated"]);
    case "Combat":
      return action === "update" && onlyChanges(data, ["round", "turn"]) && stored.combatants.some(ownsActorOf);
    default: {
      if (!parent || type === "Actor") return action === "update" && owns(user, stored) && !("ownership" in data);
      const pairs = pairsOf(parent);
      const actor = pairs.findLastIndex(([kind]) => kind === "Actor");
      return owns(
        user,
        locate(
          world,
          pairs
            .slice(0, Math.max(0, actor) + 1)
            .flat()
            .join("."),
        ),
      );
    }
  }
}

/** Throws unless the user may make this write. */
export function authorise(world, user, operation) {
  const { action, type, parent } = operation;
  if (parent && !locate(world, parent)) throw new Error(`${parent} does not exist.`);
  for (const data of operation.data) {
    const uuid = uuidIn(operation, data._id);
    if (!/^[a-zA-Z0-9]{16}$/.test(data._id)) throw new Error(`${uuid} has a bad id.`);
    if (Boolean(locate(world, uuid)) === (action === "create"))
      throw new Error(`${uuid} ${action === "create" ? "already exists" : "does not exist"}.`);
    if (user.role < ASSISTANT && !playerMay(world, user, operation, data))
      throw new Error(`${user.name} lacks permission to ${action} ${type} ${uuid}.`);
  }
}
