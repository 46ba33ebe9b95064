import sanitizeHtml from "sanitize-html";
import { getProperty, setProperty } from "../shared/objects.js";

const OPTIONS = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, "img", "button", "input", "details", "summary"],
  allowedAttributes: { "*": ["class", "data-*", "type"], a: ["href"], img: ["src", "alt"] },
};

const CORE_HTML = { ChatMessage: ["content", "flavor"], JournalEntryPage: ["text.content"] };

/** Cleans the HTML fields of one document's data. Under `system`, only those that the manifest declares. */
export function sanitise(manifest, type, subtype, data) {
  const declared = manifest.documentTypes[type]?.[subtype]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[type] ?? []), ...declared.map((field) => `system.${field}`)]) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, sanitizeHtml(html, OPTIONS));
  }
}
