// The part of Foundry's public API that the sandbox provides. README.md gives the evidence for each.
import {
  deepClone,
  expandObject,
  getProperty,
  hasProperty,
  mergeObject,
  randomID,
  setProperty,
} from "../shared/objects.js";
import { ApplicationV2, instances } from "./apps/application.js";
import { HandlebarsApplicationMixin, loadTemplates, renderTemplate } from "./apps/handlebars.js";
import { ActorSheetV2, DocumentSheetConfig, FilePicker, ItemSheetV2 } from "./apps/sheets.js";
import { TextEditor } from "./apps/text.js";
import { Roll } from "./core/dice.js";
import { Hooks } from "./core/hooks.js";
import { strict } from "./core/strict.js";
import * as fields from "./data/fields.js";
import { TypeDataModel } from "./data/model.js";
import * as actors from "./documents/actors.js";
import * as combats from "./documents/combats.js";
import { OWNERSHIP } from "./documents/document.js";
import { ChatMessage } from "./documents/messages.js";
import { Scene, TokenDocument } from "./documents/scenes.js";
import { ForcedReplacement } from "./documents/requests.js";
import * as texts from "./documents/texts.js";
import * as users from "./documents/users.js";
import { fromUuid, fromUuidSync } from "./documents/uuids.js";

const DOCUMENTS = { ...actors, ...combats, ...texts, ...users, ChatMessage, Scene, TokenDocument };

const namespace = (name, members) =>
  strict(
    name,
    Object.fromEntries(
      Object.entries(members).map(([key, value]) => [
        key,
        value?.constructor === Object ? namespace(`${name}.${key}`, value) : value,
      ]),
    ),
  );

export function installGlobals(generation) {
  const configs = Object.values(DOCUMENTS).map((documentClass) => [
    documentClass.documentName,
    { documentClass, dataModels: {} },
  ]);
  Object.assign(globalThis, DOCUMENTS, {
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass: (name) => CONFIG[name].documentClass,
    CONFIG: strict("CONFIG", {
      ...Object.fromEntries(configs),
      Dice: { rolls: [Roll], randomUniform: Math.random },
      TextEditor: { enrichers: [] },
      sounds: { dice: "sounds/dice.wav" },
      statusEffects: [],
      specialStatusEffects: { DEFEATED: "dead" },
    }),
    CONST: namespace("CONST", {
      DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
      SORT_INTEGER_DENSITY: 100000,
      TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
      TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
      ACTIVE_EFFECT_SHOW_ICON: generation >= 14 ? { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } : undefined,
    }),
    foundry: namespace("foundry", {
      abstract: { TypeDataModel },
      data: { fields: { ...fields }, ...(generation >= 14 && { operators: { ForcedReplacement } }) },
      dice: { Roll },
      utils: { deepClone, expandObject, getProperty, hasProperty, mergeObject, randomID, setProperty },
      applications: {
        instances,
        api: { ApplicationV2, HandlebarsApplicationMixin },
        apps: { DocumentSheetConfig, FilePicker },
        handlebars: { loadTemplates, renderTemplate },
        sheets: { ActorSheetV2, ItemSheetV2 },
        ux: { TextEditor },
      },
    }),
  });
}
