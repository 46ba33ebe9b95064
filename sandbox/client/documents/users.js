import { Document } from "./document.js";
import { AuthorField } from "./messages.js";
import { common, filed, name, number, object, text } from "./schema.js";

export class User extends Document {
  static documentName = "User";
  static defineSchema = () => ({ ...common(), name: name(), role: number(1), character: text(null), hotbar: object() });

  targets = new Set();

  prepareDerivedData() {
    this.character = game.actors.get(this._source.character) ?? null;
  }

  get active() {
    return game.users.online.includes(this.id);
  }

  get isGM() {
    return this.role >= 3;
  }

  get isSelf() {
    return this.id === game.userId;
  }

  hasRole(role) {
    return this.role >= (CONST.USER_ROLES[role] ?? role);
  }

  /** A player is taken to have none of the permissions that a system may ask about. */
  can() {
    return this.isGM;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  assignHotbarMacro(macro, slot) {
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }
}

export class Macro extends Document {
  static documentName = "Macro";
  static defineSchema = () => ({
    ...filed(),
    type: text("chat"),
    scope: text("global"),
    img: text(null),
    command: text(),
    author: new AuthorField(),
  });

  get isAuthor() {
    return this.author === game.user;
  }

  execute() {
    return new Function(`return (async () => {${this.command}\n})()`)();
  }
}

export class Setting extends Document {
  static documentName = "Setting";
  static defineSchema = () => ({ ...common(), key: name(), value: text() });

  _onCreate() {
    this._onUpdate();
  }

  _onUpdate() {
    game.settings.settings.get(this.key)?.onChange?.(JSON.parse(this.value));
  }
}

export class Folder extends Document {
  static documentName = "Folder";
  static defineSchema = () => ({
    ...common(),
    name: name(),
    type: name(),
    folder: text(null),
    sorting: text("a"),
    color: text(null),
    sort: number(),
  });
}
