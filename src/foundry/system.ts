export const SYSTEM_ID = "jrpg-basic";

/** Relative, because Foundry may be served under a route prefix. */
export const systemPath = (path: string): string => `systems/${SYSTEM_ID}/${path}`;

export const templatePath = (name: string): string => systemPath(`templates/${name}.hbs`);

/** The icon of something that the interface itself names, such as "skill:climb". `assets/icons.yaml` lists them. */
export const iconPath = (name: string): string => systemPath(`assets/ui/${name.replace(":", "-")}.svg`);

/** The start of the id of everything that Check this install makes. */
export const THROWAWAY = "jrpgBasicCheck";

/** The values of the setting for how fast the show runs. */
export const MOTIONS = ["normal", "fast", "slow", "off"];

export const fightsOnMap = (): boolean => game.settings.get(SYSTEM_ID, "fightsOn") === "map";

export const hasGameScreen = (): boolean => game.settings.get(SYSTEM_ID, "gameScreen");

export const PARTY_ID = "jrpgBasicParty00";
export const PARTY_UUID = `Actor.${PARTY_ID}`;

/** Turns dotted paths into the nested data of an update, which the typings can't check. */
export const patch = (changes: Record<string, unknown>): object => foundry.utils.expandObject(changes);
