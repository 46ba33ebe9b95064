// Parts of Foundry that systems extend as they load. The sandbox has its own interface, and never builds these.
import { ApplicationV2 } from "./apps/application.js";
import { HandlebarsApplicationMixin } from "./apps/handlebars.js";
import { complain } from "./core/strict.js";

/** @param {string} names @param {new (...options: never[]) => object} Base */
function undrawn(names, Base = Object) {
  const classFor = (name) =>
    class extends Base {
      constructor(...options) {
        super(.../** @type {never[]} */ (options));
        complain(`${name} is not modelled.`);
      }
    };
  return Object.fromEntries(names.split(" ").map((name) => [name, classFor(name)]));
}

const Window = HandlebarsApplicationMixin(ApplicationV2);

export const SIDEBAR_TABS = undrawn(
  "ActorDirectory ChatLog CombatTracker CompendiumDirectory ItemDirectory JournalDirectory Settings",
  Window,
);
export const HUDS = undrawn("TokenHUD", Window);
export const CONFIG_SHEETS = undrawn("CombatantConfig PrototypeTokenConfig TokenConfig", Window);
export const PLACEABLES = undrawn("MeasuredTemplate Token");
export const RULERS = undrawn("TokenRuler");
export const V1_SHEETS = undrawn("ActorSheet ItemSheet JournalSheet");
export const V1_APPS = undrawn("Application Dialog FormApplication");
