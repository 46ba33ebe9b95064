// A real ProseMirror editor, so that text is saved as Foundry's editor saves it. It loads when one is first opened.
import { baseKeymap, setBlockType, toggleMark, wrapIn } from "prosemirror-commands";
import { history, redo, undo } from "prosemirror-history";
import { inputRules, textblockTypeInputRule, wrappingInputRule } from "prosemirror-inputrules";
import { keymap } from "prosemirror-keymap";
import { DOMParser, DOMSerializer, Schema } from "prosemirror-model";
import { schema as basic } from "prosemirror-schema-basic";
import { addListNodes, liftListItem, sinkListItem, splitListItem, wrapInList } from "prosemirror-schema-list";
import { EditorState } from "prosemirror-state";
import { tableNodes } from "prosemirror-tables";
import { EditorView } from "prosemirror-view";
import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";
import { button, iconButton } from "../ui/widgets.js";

/** @type {import("prosemirror-model").NodeSpec} */
const SECRET = {
  content: "block+",
  group: "block",
  defining: true,
  parseDOM: [{ tag: "section.secret" }],
  toDOM: () => ["section", { class: "secret" }, 0],
};

const schema = new Schema({
  nodes: addListNodes(basic.spec.nodes, "paragraph block*", "block")
    .append(tableNodes({ tableGroup: "block", cellContent: "block+", cellAttributes: {} }))
    .addToEnd("secret", SECRET),
  marks: basic.spec.marks,
});

const { blockquote, bullet_list, heading, list_item, ordered_list, paragraph, secret } = schema.nodes;

const plugins = () => [
  inputRules({
    rules: [
      wrappingInputRule(/^\s*>\s$/, blockquote),
      wrappingInputRule(/^\s*[-+*]\s$/, bullet_list),
      wrappingInputRule(/^\d+\.\s$/, ordered_list),
      textblockTypeInputRule(/^(#{1,6})\s$/, heading, ([, marks]) => ({ level: marks.length })),
    ],
  }),
  keymap({
    Enter: splitListItem(list_item),
    Tab: sinkListItem(list_item),
    "Shift-Tab": liftListItem(list_item),
    "Mod-b": toggleMark(schema.marks.strong),
    "Mod-i": toggleMark(schema.marks.em),
    "Mod-z": undo,
    "Mod-y": redo,
  }),
  keymap(baseKeymap),
  history(),
];

const FORMATS = [
  { action: "paragraph", title: "Paragraph", cmd: setBlockType(paragraph) },
  { action: "h2", title: "Heading", cmd: setBlockType(heading, { level: 2 }) },
  { action: "blockquote", title: "Quote", cmd: wrapIn(blockquote) },
  { action: "secret", title: "Secret", cmd: wrapIn(secret) },
];

function menuFor(view) {
  const run = (cmd) => () => {
    view.focus();
    cmd(view.state, view.dispatch, view);
  };
  const dropDowns = { format: { title: "Format", cssClass: "format", entries: FORMATS } };
  Hooks.callAll("getProseMirrorMenuDropDowns", { view, schema }, dropDowns);
  const lists = Object.values(dropDowns).map(({ title, entries }) => {
    const list = element("details", {}, element("summary", {}, label(title)));
    const onclick = () => (list.open = false);
    list.append(
      element(
        "div",
        { onclick },
        entries.map((entry) => button(label(entry.title), run(entry.cmd))),
      ),
    );
    return list;
  });
  return element(
    "div",
    { className: "editor-menu toolbar" },
    lists,
    iconButton("list-ul", "List", run(wrapInList(bullet_list))),
  );
}

/** Opens an editor in `holder`, and returns the way to read its HTML. */
export function openEditor(holder, html) {
  const doc = DOMParser.fromSchema(schema).parse(element("div", { innerHTML: html }));
  const view = new EditorView(null, {
    state: EditorState.create({ doc, plugins: plugins() }),
    attributes: { role: "textbox", "aria-label": "Text" },
  });
  holder.replaceChildren(menuFor(view), view.dom);
  view.focus();
  return () => element("div", {}, DOMSerializer.fromSchema(schema).serializeFragment(view.state.doc.content)).innerHTML;
}
