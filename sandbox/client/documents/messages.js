import { complain, element } from "../core/strict.js";
import { ArrayField, NumberField, StringField } from "../data/fields.js";
import { TypeDataField } from "../data/model.js";
import { Document } from "./document.js";
import { boolean, common, number, object, text } from "./schema.js";

export class AuthorField extends StringField {
  constructor() {
    super({ nullable: true, initial: () => game.userId });
  }

  initialize(id) {
    return game.users.get(id) ?? null;
  }
}

/** Takes a document for its id, and a roll for its JSON. */
class StoredField extends StringField {
  _clean(value) {
    return typeof value === "string" ? value : (value.id ?? JSON.stringify(value));
  }
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    return {
      ...common(),
      type: text("base"),
      system: new TypeDataField("ChatMessage"),
      style: number(),
      author: new AuthorField(),
      timestamp: new NumberField({ initial: Date.now }),
      speaker: object(),
      content: text(),
      flavor: text(),
      sound: text(null),
      rolls: new ArrayField(new StoredField()),
      whisper: new ArrayField(new StoredField()),
      blind: boolean(),
    };
  }

  static migrateData({ user, ...source }) {
    if (user) complain("A message's user is now its author.");
    return source;
  }

  static getSpeaker({ actor = game.user.character, token = actor?.token, alias = "" } = {}) {
    const placed = token?.document ?? token;
    return {
      scene: (placed?.parent ?? canvas.scene)?.id ?? null,
      token: placed?.id ?? null,
      actor: (placed?.actor ?? actor)?.id ?? null,
      alias: alias || (placed?.name ?? actor?.name ?? game.user.name),
    };
  }

  static getSpeakerActor({ scene, token, actor }) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) => (/^[gd]m$/i.test(name) ? user.isGM : user.name === name));
  }

  /** A mode only sets who a message is whispered to. "roll" is the mode chosen under the log. */
  static _applyMode(data, wanted = "roll") {
    const mode = wanted === "roll" ? ui.chat.mode : wanted;
    const gms = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
    const whisper = { gm: gms, blind: gms, self: [game.userId] }[mode.replace("roll", "")];
    return Object.assign(data, whisper && { whisper, blind: mode.startsWith("blind") });
  }

  static applyRollMode(data, mode) {
    if (game.release.generation >= 14) complain("ChatMessage.applyRollMode is deprecated.");
    return this._applyMode(data, mode);
  }

  async _preCreate(data, options, user) {
    const mode = options.messageMode ?? options.rollMode;
    if (mode) this.updateSource(ChatMessage._applyMode({}, mode));
    return super._preCreate(data, options, user);
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.map((json) => Roll.fromJSON(json));
  }

  get alias() {
    return this.speaker.alias ?? this.author?.name;
  }

  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** A whisper with rolls shows to everyone, as a placeholder. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  /** Rolls are drawn only where the content has no elements of its own. */
  async #content() {
    if (!this.isContentVisible) return "???";
    if (this.isRoll && !/<\w/.test(this.content))
      return (await Promise.all(this.rolls.map((roll) => roll.render()))).join("");
    return foundry.applications.ux.TextEditor.enrichHTML(this.content, { rollData: this.speakerActor?.getRollData() });
  }

  /** Only its colour says that a message is private. */
  async renderHTML() {
    const shown = this.isContentVisible;
    const header = element(
      "header",
      { className: "message-header" },
      element("h4", { className: "message-sender" }, shown ? this.alias : this.author?.name),
      shown && this.flavor && element("span", { className: "flavor-text", innerHTML: this.flavor }),
    );
    const content = element("div", { className: "message-content", innerHTML: await this.#content() });
    const html = element("li", { className: "chat-message message", dataset: { messageId: this.id } }, header, content);
    html.classList.toggle("whisper", this.whisper.length > 0);
    html.classList.toggle("blind", this.blind);
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this.toObject() });
    return html;
  }
}
