import fc from "fast-check";
import { Roll } from "../../../sandbox/client/dice/roll.js";
import * as fields from "../../../sandbox/client/data/fields.js";
import { TypeDataModel } from "../../../sandbox/client/data/model.js";

fc.configureGlobal({ seed: 2013, numRuns: 200 });

// Just enough for the data models to load, so that rule tests can use the bundled content with its defaults.
globalThis.foundry = { data: { fields }, abstract: { TypeDataModel }, dice: { Roll } };
