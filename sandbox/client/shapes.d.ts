// The properties that classes get from their schemas and options as they are built.
import type { Collection } from "./data/collection.js";
import "./apps/application.js";
import "./data/fields.js";
import "./data/model.js";
import "./documents/actors.js";
import "./documents/combats.js";
import "./documents/document.js";
import "./documents/effects.js";
import "./documents/messages.js";
import "./documents/regions.js";
import "./documents/scenes.js";
import "./documents/texts.js";
import "./documents/users.js";

declare module "./apps/application.js" {
  interface ApplicationV2 {
    constructor: typeof ApplicationV2;
  }
}

declare module "./data/fields.js" {
  interface DataField {
    name?: string;
    parent?: DataField;
    required: boolean;
    nullable: boolean;
    initial?: unknown;
    choices?: unknown;
    options: { validate?(value: unknown): boolean | undefined };
  }
  interface NumberField {
    min?: number;
    max?: number;
    integer?: boolean;
    positive?: boolean;
  }
  interface StringField {
    blank: boolean;
    trim?: boolean;
  }
  interface DocumentUUIDField {
    type?: string;
  }
  interface ForeignDocumentField {
    idOnly?: boolean;
  }
}

declare module "./data/model.js" {
  interface DataModel {
    constructor: typeof DataModel;
    parent: ReturnType<typeof fromUuidSync>;
    _source: ReturnType<typeof DataModel.cleanData>;
    _pack: string | null;
  }
}

declare module "./documents/document.js" {
  interface Document {
    constructor: typeof Document;
    _id: string;
    name: string;
    type: string;
    flags: Record<string, object>;
    ownership?: Record<string, number>;
    apps: Record<string, import("./apps/application.js").ApplicationV2>;
    system?: Partial<import("./data/model.js").TypeDataModel>;
  }
}

interface Change {
  key: string;
  value: unknown;
  mode: number;
  type?: string;
}

declare module "./documents/effects.js" {
  interface ActiveEffect {
    system: Partial<import("./data/model.js").TypeDataModel> & { changes?: Change[]; isSuppressed?: boolean };
    changes: Change[];
    origin: string | null;
    duration: object;
    disabled: boolean;
    transfer: boolean;
    statuses: Set<string>;
  }
}

declare module "./documents/actors.js" {
  interface Item {
    effects: Collection;
  }
  interface Actor {
    img: string;
    statuses: Set<string>;
    items: Collection;
    effects: Collection;
    prototypeToken: { name: string; texture: { src: string | null } };
  }
}

declare module "./documents/combats.js" {
  interface Combatant extends Record<"actorId" | "tokenId" | "sceneId", string | null> {
    img: string | null;
    defeated: boolean;
  }
  interface Combat {
    round: number;
    turn: number;
    combatants: Collection;
    turns: Combatant[];
  }
}

declare module "./documents/messages.js" {
  interface ChatMessage extends Record<"content" | "flavor", string> {
    author: import("./documents/users.js").User | null;
    speaker: Record<"scene" | "token" | "actor" | "alias", string | undefined>;
    whisper: string[];
    blind: boolean;
  }
}

declare module "./documents/regions.js" {
  interface RegionDocument {
    shapes: (Record<"x" | "y" | "width" | "height", number> & { type: string; points: number[]; hole: boolean })[];
  }
  interface RegionBehavior {
    disabled: boolean;
  }
  interface RegionBehaviorType {
    events?: Set<string>;
  }
}

declare module "./documents/scenes.js" {
  interface TokenDocument extends Record<"x" | "y", number> {
    actorId: string | null;
    actorLink: boolean;
    _actor?: import("./documents/actors.js").Actor;
  }
  interface Scene extends Record<"width" | "height" | "padding", number> {
    grid: { size: number };
  }
}

declare module "./documents/texts.js" {
  interface JournalEntry {
    pages: Collection;
    _reader?: import("./apps/application.js").ApplicationV2;
  }
  interface RollTable {
    formula: string;
    results: Collection;
  }
}

declare module "./documents/users.js" {
  interface User {
    role: number;
  }
  interface Macro {
    author: User | null;
    command: string;
  }
  interface Setting extends Record<"key" | "value", string> {
    _id: string;
  }
}
