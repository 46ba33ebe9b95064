// What main.js and globals.js put on `globalThis`.
import type { constantsOf } from "./constants.js";
import type { Collection } from "./data/collection.js";
import type * as actors from "./documents/actors.js";
import type * as collections from "./documents/collections.js";
import type * as combats from "./documents/combats.js";
import type * as messages from "./documents/messages.js";
import type * as scenes from "./documents/scenes.js";
import type { User } from "./documents/users.js";
import type * as uuids from "./documents/uuids.js";
import type { makeGame } from "./game.js";
import type { configOf, documentClassOf, namespacesOf } from "./globals.js";
import type { makeCanvas } from "./ui/canvas.js";
import type { chatLog } from "./ui/chat.js";
import type { notifications } from "./ui/widgets.js";

/** What `game` gains when the world's documents are loaded. */
interface Loaded extends Record<
  "actors" | "items" | "macros" | "messages" | "settingDocuments",
  collections.WorldCollection
> {
  packs: Collection;
  combats: collections.Combats;
  scenes: collections.Scenes;
  users: collections.Users;
  user: User;
}

declare global {
  const game: ReturnType<typeof makeGame> & Loaded;
  const canvas: ReturnType<typeof makeCanvas>;
  const ui: {
    notifications: ReturnType<typeof notifications>;
    chat: typeof chatLog;
    refresh(type: string, action?: string, documents?: object[], isListed?: boolean): void;
  };
  const foundry: ReturnType<typeof namespacesOf>;
  const CONFIG: ReturnType<typeof configOf>;
  const CONST: ReturnType<typeof constantsOf>;
  const Handlebars: typeof import("handlebars");
  const Hooks: typeof import("./core/hooks.js").Hooks;
  const Roll: typeof import("./dice/roll.js").Roll;
  const Item: typeof actors.Item;
  const Combat: typeof combats.Combat;
  const ChatMessage: typeof messages.ChatMessage;
  const Scene: typeof scenes.Scene;
  const fromUuid: typeof uuids.fromUuid;
  const fromUuidSync: typeof uuids.fromUuidSync;
  const getDocumentClass: typeof documentClassOf;
}
