/** Without the indent that a template literal has in a test. */
export function unindented(text) {
  const indent = Math.min(...(text.match(/^ *(?=\S)/gm) ?? [""]).map(({ length }) => length));
  return text.replace(new RegExp(`^ {${indent}}`, "gm"), "");
}
