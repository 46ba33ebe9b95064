import { EMBEDDED_KEYS } from "../shared/world.js";
import sanitizeHtml from "sanitize-html";
import { getProperty, setProperty } from "../shared/objects.js";

const OPTIONS = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, "img", "button", "input", "details", "summary"],
  allowedAttributes: { "*": ["class", "data-*", "type", "style", "title"], a: ["href"], img: ["src", "alt"] },
};

const CORE_HTML = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

/** Cleans the HTML fields of a document's data, and of the children inside it. Under `system`, only those that the manifest declares. */
export function sanitise(manifest, type, subtype, data) {
  const declared = manifest.documentTypes[type]?.[subtype]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[type] ?? []), ...declared.map((field) => `system.${field}`)]) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, sanitizeHtml(html, OPTIONS));
  }
  for (const [childType, key] of Object.entries(EMBEDDED_KEYS))
    for (const child of Array.isArray(data[key]) ? data[key] : []) sanitise(manifest, childType, child.type, child);
}
