import { element } from "../core/strict.js";
import { NumberField, StringField } from "../data/fields.js";
import { TypeDataField } from "../data/model.js";
import { Document } from "./document.js";
import { boolean, common, object, strings, text } from "./schema.js";

export class AuthorField extends StringField {
  constructor() {
    super({ nullable: true, initial: () => game.userId });
  }

  initialize(id) {
    return game.users.get(id) ?? null;
  }
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema = () => ({
    ...common(),
    type: text("base"),
    system: new TypeDataField("ChatMessage"),
    author: new AuthorField(),
    timestamp: new NumberField({ initial: Date.now }),
    speaker: object(),
    content: text(),
    flavor: text(),
    sound: text(null),
    rolls: strings(),
    whisper: strings(),
    blind: boolean(),
  });

  prepareDerivedData() {
    this.rolls = this._source.rolls.map((json) => Roll.fromData(JSON.parse(json)));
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

  async renderHTML() {
    const shown = this.isContentVisible;
    const sender = (shown && this.speaker.alias) || this.author?.name;
    const header = element(
      "header",
      { className: "message-header" },
      element("h4", { className: "message-sender" }, sender),
      element("span", { className: "message-metadata" }, this.whisper.length > 0 && "private"),
    );
    const content = element("div", { className: "message-content", innerHTML: shown ? this.content : "???" });
    const html = element("li", { className: "chat-message message", dataset: { messageId: this.id } }, header, content);
    Hooks.callAll("renderChatMessageHTML", this, html);
    return html;
  }
}
