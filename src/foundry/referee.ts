import { SYSTEM_ID } from "./system";

export const runsItself = (): boolean => game.settings.get(SYSTEM_ID, "storyRunsItself");

/** Whether this user sees behind the screen. When the story runs itself, the GM's tab is only its host, and has a player's view. */
export const isReferee = (user: User.Implementation = game.user): boolean => user.isGM && !runsItself();

/** A GM's user with no GM's job. Foundry lets them see and do everything, so our windows have to hold back. */
export const isHost = (user: User.Implementation = game.user): boolean => user.isGM && runsItself();

/** Whether monsters take their turns by themselves. */
export const areMonstersOnAuto = (): boolean => runsItself() || game.settings.get(SYSTEM_ID, "autoMonsters");
