// The part of Foundry's public API that the sandbox provides. README.md gives the evidence for each.
import { ApplicationV2, DETACHING, instances } from "./apps/application.js";
import { ContextMenu } from "./apps/context-menu.js";
import { DialogV2 } from "./apps/dialog.js";
import { DragDrop } from "./apps/drag-drop.js";
import { ActiveEffectConfig } from "./apps/effect-sheet.js";
import { FilePicker } from "./apps/file-picker.js";
import { FormDataExtended } from "./apps/forms.js";
import { getTemplate, HandlebarsApplicationMixin, loadTemplates, renderTemplate } from "./apps/handlebars.js";
import { createFormGroup } from "./apps/inputs.js";
import * as sceneSheets from "./apps/scene-sheets.js";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.js";
import { TextEditor } from "./apps/text.js";
import { constantsOf } from "./constants.js";
import { Hooks } from "./core/hooks.js";
import { Localization } from "./core/i18n.js";
import { extendPrimitives } from "./core/primitives.js";
import { deprecated, strict } from "./core/strict.js";
import * as utils from "./core/utils.js";
import * as fields from "./data/fields.js";
import { DataModel, TypeDataModel } from "./data/model.js";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.js";
import { Roll } from "./dice/roll.js";
import * as terms from "./dice/terms.js";
import { Actor, Item } from "./documents/actors.js";
import { Actors, Items, Journal, RollTables } from "./documents/collections.js";
import * as combats from "./documents/combats.js";
import { Document } from "./documents/document.js";
import { ActiveEffect } from "./documents/effects.js";
import { ChatMessage } from "./documents/messages.js";
import * as playlists from "./documents/playlists.js";
import { RegionBehavior, RegionBehaviorType, RegionDocument } from "./documents/regions.js";
import { AmbientLightDocument, Note, TileDocument, WallDocument } from "./documents/scenery.js";
import { Level, Scene, TokenDocument } from "./documents/scenes.js";
import * as texts from "./documents/texts.js";
import * as users from "./documents/users.js";
import { fromUuid, fromUuidSync } from "./documents/uuids.js";
import { Sound } from "./ui/audio.js";
import { MODES } from "./ui/chat.js";
import { CONFIG_SHEETS, HUDS, PLACEABLES, RULERS, SIDEBAR_TABS, V1_APPS, V1_SHEETS } from "./undrawn.js";

const DOCUMENTS = {
  Actor,
  Item,
  ActiveEffect,
  ...combats,
  ...playlists,
  ...texts,
  ...users,
  AmbientLightDocument,
  ChatMessage,
  Level,
  Note,
  RegionBehavior,
  RegionDocument,
  Scene,
  TileDocument,
  TokenDocument,
  WallDocument,
};

const HANDLEBARS = { getTemplate, loadTemplates, renderTemplate };
const UX = { ContextMenu, DragDrop, FormDataExtended, TextEditor };
const APPS = { DocumentSheetConfig, FilePicker };
/** These moved into namespaces in v13. */
const OLD_GLOBALS = {
  ...V1_APPS,
  ...SIDEBAR_TABS,
  ...PLACEABLES,
  ...V1_SHEETS,
  ...HANDLEBARS,
  ...UX,
  ...APPS,
  ...terms,
  Actors,
  Items,
  SortingHelpers: utils,
};

function namespace(name, members) {
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(members)))
    if (value?.constructor === Object) members[key] = namespace(`${name}.${key}`, value);
  return strict(name, members);
}

export const documentClassOf = (name) => CONFIG[name].documentClass;

export function configOf(generation) {
  const config = Object.fromEntries(
    Object.values(DOCUMENTS).map((documentClass) => [
      documentClass.documentName,
      Object.assign(
        {},
        { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, compendiumIndexFields: [], sheets: [] },
      ),
    ]),
  );
  const modes = Object.fromEntries(MODES[generation].values.map((mode) => [mode, { label: mode }]));
  Object.assign(config.ActiveEffect, { sheets: [{ Sheet: ActiveEffectConfig }] });
  for (const type of ["Region", "RegionBehavior", "Tile", "Wall"])
    Object.assign(config[type], { sheets: [{ Sheet: sceneSheets[`${type}Config`] }] });
  Object.assign(config.Combat, { initiative: { formula: null, decimals: 2 } });
  Object.assign(config.ChatMessage, generation >= 14 && { modes });
  return strict("CONFIG", {
    ...config,
    Dice: {
      rolls: [Roll],
      randomUniform: Math.random,
      functions: {},
      terms: { d: terms.Die, f: terms.FateDie },
      rollModes: modes,
    },
    TextEditor: { enrichers: [] },
    sounds: { dice: "sounds/dice.wav" },
    statusEffects: [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }],
    specialStatusEffects: { DEFEATED: "dead" },
    debug: {},
    time: { roundTime: 0, turnTime: 0 },
    fontDefinitions: {},
    queries: {},
    ui: {},
    ux: { ...UX },
    Canvas: {},
  });
}

function installV14() {
  Object.assign(ApplicationV2.prototype, DETACHING);
  Object.assign(ChatMessage, { applyMode: ChatMessage._applyMode });
  Object.assign(globalThis, {
    _del: new ForcedDeletion(),
    _replace: ForcedReplacement.create,
    _loc: (key, data) => (data ? game.i18n.format(key, data) : game.i18n.localize(key)),
  });
}

export const namespacesOf = (generation) => ({
  audio: { Sound },
  abstract: { DataModel, Document, TypeDataModel },
  data: {
    fields: { ...fields },
    regionBehaviors: { RegionBehaviorType },
    ...(generation >= 14 && { operators: { ForcedDeletion, ForcedReplacement } }),
  },
  dice: { Roll, terms: { ...terms } },
  documents: { ...DOCUMENTS, collections: { Actors, Items, Journal, RollTables } },
  helpers: { Hooks, Localization },
  utils: { ...utils, equals: utils.objectsEqual, fromUuid, fromUuidSync, getDocumentClass: documentClassOf },
  appv1: { api: V1_APPS, sheets: V1_SHEETS },
  canvas: { placeables: { ...PLACEABLES, tokens: RULERS } },
  applications: {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: APPS,
    fields: { createFormGroup },
    handlebars: HANDLEBARS,
    hud: HUDS,
    sidebar: { tabs: SIDEBAR_TABS },
    sheets: { ...CONFIG_SHEETS, ...sceneSheets, ActiveEffectConfig, ActorSheetV2, ItemSheetV2 },
    ux: UX,
  },
});

export function installGlobals(generation) {
  extendPrimitives();
  if (generation >= 14) installV14();
  for (const [name, value] of Object.entries({ ...OLD_GLOBALS, ...(generation < 14 && utils) }))
    deprecated(globalThis, name, value);
  const foundry = namespace("foundry", { ...namespacesOf(generation), CONST: constantsOf(generation) });
  Object.assign(globalThis, DOCUMENTS, {
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass: documentClassOf,
    CONFIG: configOf(generation),
    CONST: foundry.CONST,
    foundry,
  });
}
