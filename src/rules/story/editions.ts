import { fingerprint } from "../schema/values";

/** Tells a page's name and words from any others. Saving it unchanged alters only its markup, which is left out. */
export const markOfPage = (name: string, html: string): number =>
  fingerprint(`${name} ${html}`.replace(/<(?!img)[^>]*>|&#?\w+;/g, "").replace(/[^\p{L}\p{N}]/gu, ""));
