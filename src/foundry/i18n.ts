/** Every key of ours is under this one. */
const ROOT = "JRPG";

export const langKey = (key: string): string => `${ROOT}.${key}`;

/** Without the characters that turn the direction of writing, which would reverse our own words after theirs. */
export const withoutOverrides = (words: string): string => words.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");

/** Plain text, never HTML. */
export function t(key: string, data?: Record<string, string | number>): string {
  if (!data) return game.i18n.localize(langKey(key));
  // Foundry has no plurals, so a text with a number in it may have a twin for exactly one.
  const single = Object.values(data).includes(1) && hasText(`${key}One`);
  return game.i18n.format(
    langKey(single ? `${key}One` : key),
    Object.fromEntries(Object.entries(data).map(([name, value]) => [name, withoutOverrides(String(value))])),
  );
}

export const hasText = (key: string): boolean => game.i18n.has(langKey(key));

export const escapeHtml = (plain: string): string => Handlebars.escapeExpression(plain);

/** Notifications are HTML, and these messages carry users' own words. */
export function warn(message: string, { permanent = false } = {}): void {
  ui.notifications.warn(escapeHtml(message), { console: false, permanent });
}

export function inform(message: string): void {
  ui.notifications.info(escapeHtml(message), { console: false });
}

/** `owner` is the document whose text it is, for `@level` and relative links. */
export const enrich = (html: string, owner: { getRollData(): object } | undefined, secrets = false): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets,
    rollData: { ...owner?.getRollData() },
    relativeTo: owner as never,
  });
