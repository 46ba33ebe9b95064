import { SYSTEM_ID } from "./system";

export const runsItself = (): boolean => game.settings.get(SYSTEM_ID, "storyRunsItself");

/** Whether this user sees behind the screen. When the story runs itself, the GM's tab is only its host, and has a player's view. */
export const isReferee = (user: User.Implementation = game.user): boolean => user.isGM && !runsItself();
