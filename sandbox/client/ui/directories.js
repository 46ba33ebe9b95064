import { WORLD_COLLECTIONS } from "../../shared/world.js";
import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";
import { button, dragSource, dropTarget, iconButton, PlainWindow, toolbar } from "./widgets.js";

function entry(type, { uuid, name, img }, ...extras) {
  const open = async () => {
    const document = await fromUuid(uuid);
    return type === "Scene" ? document.view() : document.sheet?.render({ force: true });
  };
  const picture = img && element("img", { src: img, alt: "", draggable: false, loading: "lazy" });
  return element(
    "li",
    { dataset: { uuid }, ...dragSource({ type, uuid }) },
    picture,
    element("a", { className: "entry-name", tabIndex: 0, onclick: open }, name),
    ...extras,
  );
}

const byName = (a, b) => a.name.localeCompare(b.name);

export async function importDocument(uuid) {
  const document = await fromUuid(uuid);
  if (!document.pack) return document;
  return document.constructor.create(
    game[WORLD_COLLECTIONS[document.documentName]].fromCompendium(document, { clearFolder: true }),
    { fromCompendium: true },
  );
}

function creator(type) {
  const types = Object.keys(game.system.documentTypes[type] ?? {});
  if (!game.user.isGM || (!types.length && type !== "JournalEntry")) return null;
  const name = element("input", { placeholder: "Name", ariaLabel: "Name" });
  const createJournal = () => getDocumentClass(type).create({ name: name.value || "Journal" }, { renderSheet: true });
  if (!types.length) return toolbar(name, button("Create", createJournal));
  const subtype = element(
    "select",
    { ariaLabel: "Type" },
    types.map((value) => element("option", { value }, label(`TYPES.${type}.${value}`))),
  );
  const create = () =>
    getDocumentClass(type).create(
      { name: name.value || subtype.selectedOptions[0].text, type: subtype.value },
      { renderSheet: true },
    );
  return toolbar(name, subtype, button("Create", create));
}

function ownerPicker(actor) {
  const players = game.users.filter((user) => !user.isGM);
  const options = [{ id: "", name: "—" }, ...players].map(({ id, name }) =>
    element("option", { value: id, selected: actor.ownership[id] === 3 }, name),
  );
  const onchange = ({ target }) =>
    actor.update({
      ownership: Object.fromEntries(players.map(({ id }) => [id, id === target.value ? 3 : actor.ownership.default])),
    });
  return element("select", { ariaLabel: "Owner", title: "Owner", style: { width: "5rem" }, onchange }, options);
}

export function directoryTab(type) {
  const tools = (document) =>
    game.user.isGM
      ? [
          type === "Actor" && ownerPicker(document),
          type === "Scene" && iconButton("bullseye", "Activate", () => document.activate()),
          iconButton("trash", "Delete", () => document.delete()),
        ]
      : [];
  const rows = game[WORLD_COLLECTIONS[type]]
    .filter((document) => document.visible)
    .sort(byName)
    .map((document) => entry(type, document, ...tools(document)));
  const drop = dropTarget((data) => game.user.isGM && data.type === type && importDocument(data.uuid));
  return [
    element("header", {}, element("div", { className: "header-actions toolbar" }), creator(type)),
    element("ol", { className: "directory", ...drop }, rows),
  ];
}

const packWindows = new Map();

export function openPack(pack) {
  const build = () => {
    const inFolder = (id) =>
      pack.index
        .filter(({ folder }) => (folder ?? null) === id)
        .sort(byName)
        .map((indexed) => entry(pack.documentName, indexed));
    const folders = pack.folders
      .toSorted(byName)
      .flatMap(({ _id, name }) => [element("li", {}, element("b", {}, name)), ...inFolder(_id)]);
    return element("ol", { className: "directory" }, folders, inFolder(null));
  };
  const options = {
    id: `compendium-${pack.metadata.name}`,
    window: { title: pack.title },
    position: { width: 280, height: 620, left: 0, top: 40 },
    build,
  };
  if (!packWindows.has(pack)) packWindows.set(pack, new PlainWindow(options));
  return packWindows.get(pack).render(true);
}

function packList({ folders = [], packs = [] }) {
  const shown = packs.map((name) => game.packs.get(`${game.system.id}.${name}`)).filter((pack) => pack?.visible);
  const filled = folders.map((folder) => [folder.name, packList(folder)]).filter(([, contents]) => contents.length);
  return [
    ...filled.map(([name, contents]) =>
      element("section", { className: "pack-folder", ariaLabel: name }, element("b", {}, name), contents),
    ),
    ...shown.map((pack) => button(label(pack.title), () => openPack(pack), { dataset: { pack: pack.collection } })),
  ];
}

export function compendiumTab() {
  const { packs, packFolders: folders } = game.system;
  const packsIn = (folder) => [folder.packs ?? [], folder.folders?.map(packsIn) ?? []].flat(2);
  return packList({
    folders,
    packs: packs.map(({ name }) => name).filter((name) => !packsIn({ folders }).includes(name)),
  });
}
