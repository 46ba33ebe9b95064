const { api, sheets } = foundry.applications;
const { BooleanField, HTMLField, NumberField, StringField } = foundry.data.fields;

class Rambler extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["POCKET"];

  static defineSchema() {
    return {
      luck: new NumberField({ required: true, nullable: false, integer: true, initial: 1, max: 9 }),
      mood: new StringField({ required: true, choices: ["calm", "cross"], initial: "calm" }),
      lost: new BooleanField(),
      motto: new StringField({ required: true, blank: true }),
      story: new HTMLField(),
    };
  }

  async _preCreate() {
    this.parent.updateSource({ "prototypeToken.actorLink": true });
  }
}

class RamblerSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["rambler"],
    position: { left: 0 },
    form: { submitOnChange: true },
    actions: { roll: this.#roll },
  };
  static TABS = { main: { tabs: [{ id: "self" }, { id: "bag" }], initial: "self", labelPrefix: "POCKET.Tab" } };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    body: { template: "systems/pocket/rambler.hbs" },
  };

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), model: this.actor.system.schema.fields };
  }

  static async #roll() {
    const answer = await api.DialogV2.input({ content: '<input type="number" name="dice" value="1">' });
    const roll = new Roll(`${answer.dice}d6kh + ceil(@luck / 2)`, this.actor.getRollData());
    await roll.toMessage({ speaker: ChatMessage.getSpeaker({ actor: this.actor }), flavor: "Luck" });
  }
}

class TrinketSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["trinket"], form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/pocket/trinket.hbs" } };
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.rambler = Rambler;
  foundry.documents.collections.Actors.registerSheet("pocket", RamblerSheet, { makeDefault: true });
  foundry.documents.collections.Items.registerSheet("pocket", TrinketSheet, { makeDefault: true });
});
