import { getProperty } from "../../shared/objects.js";
import { label } from "../core/i18n.js";
import { element } from "../core/strict.js";
import { centreOn, px, ZOOM } from "./canvas.js";
import { importDocument } from "./directories.js";
import { fogOver } from "./fog.js";
import { drawRegion, planLayers, regionLayer, showsPlan } from "./plan.js";
import { doorControls, pins, tileLayer } from "./scenery.js";
import { addToCombat } from "./tracker.js";
import { currentSight } from "./vision.js";
import { button, dragSource, dropTarget } from "./widgets.js";

function barOf({ actor }) {
  const bar = actor && getProperty(actor.system, game.system.primaryTokenAttribute);
  return Number.isFinite(bar?.value + bar?.max) && bar;
}

function tokenElement(token) {
  const { document, actor } = token;
  const { size } = document.parent.grid;
  const bar = (document.isOwner || document.displayBars === CONST.TOKEN_DISPLAY_MODES.ALWAYS) && barOf(token);
  const targeted = game.user.targets.has(token);
  const target = (event) => {
    event.preventDefault();
    token.setTarget(!targeted, { releaseOthers: !event.shiftKey });
  };
  const icons =
    actor?.appliedEffects
      .filter((effect) => effect.statuses.size)
      .map(({ img, name }) => element("img", { src: img ?? "icons/svg/aura.svg", alt: name })) ?? [];
  return element(
    "button",
    {
      className: [
        "token",
        targeted && "targeted",
        document.hidden && "concealed",
        canvas.tokens.controlled.includes(token) && "controlled",
      ]
        .filter(Boolean)
        .join(" "),
      dataset: { tokenId: token.id },
      style: {
        left: px(document.x),
        top: px(document.y),
        width: px(document.width * size),
        height: px(document.height * size),
      },
      onclick: (event) =>
        event.detail > 1
          ? actor?.visible && actor.sheet.render(true)
          : document.isOwner
            ? token.control()
            : target(event),
      oncontextmenu: target,
      ...(document.isOwner && dragSource({ type: "Token", uuid: document.uuid })),
    },
    element("img", {
      src: document.texture.src ?? "",
      alt: "",
      draggable: false,
      style: { rotate: `${document.lockRotation ? 0 : document.rotation}deg` },
    }),
    element("div", { className: "statuses" }, icons),
    bar && element("meter", { max: bar.max, value: bar.value }),
    element("span", {}, document.name),
  );
}

function hud({ document, actor }) {
  const onchange = ({ target: { value } }) =>
    actor.modifyTokenAttribute(game.system.primaryTokenAttribute, Number(value), /^[+-]/.test(value), true);
  const statuses = CONFIG.statusEffects.map(({ id, name, img }) =>
    button(element("img", { src: img, alt: label(name) }), () => actor.toggleStatusEffect(id), {
      title: label(name),
      ariaPressed: actor.statuses.has(id),
    }),
  );
  const forGM = [
    button("Fight", () => addToCombat([document])),
    button(document.hidden ? "Reveal" : "Hide", () => document.update({ hidden: !document.hidden })),
    button("Delete", () => document.delete()),
  ];
  const bar = barOf({ actor });
  return element(
    "div",
    { id: "token-hud", className: "toolbar" },
    document.name,
    bar && element("input", { value: bar.value, ariaLabel: "Bar", onchange }),
    game.user.isGM && forGM,
    statuses,
  );
}

async function drop({ type, uuid }, { clientX, clientY, currentTarget }) {
  const { scene } = canvas;
  const { left, top } = currentTarget.getBoundingClientRect();
  const snap = (length) => Math.floor(length / ZOOM / scene.grid.size) * scene.grid.size;
  const place = { x: snap(clientX - left), y: snap(clientY - top) };
  if (type === "Token") await fromUuidSync(uuid).update(place);
  if (type !== "Actor" || !game.user.isGM) return;
  const token = await (await importDocument(uuid)).getTokenDocument(place);
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

let centred;

/** A scene opens on its initial view. */
export function centreNewScene() {
  const { scene } = canvas;
  if (scene === centred) return;
  centred = scene;
  centreOn(scene?.initial ?? {});
}

export function boardContents() {
  const { scene } = canvas;
  for (const token of game.user.targets) if (!canvas.tokens.placeables.includes(token)) game.user.targets.delete(token);
  if (!scene) return [];
  const cell = px(scene.grid.size);
  const release = ({ target, currentTarget }) => {
    if (target !== currentTarget) return;
    canvas.tokens.releaseAll();
    game.user.targets.clear();
    ui.refresh("Token");
  };
  const { width, height, sceneX, sceneY } = scene.dimensions;
  const { src } = (canvas.level ?? scene).background ?? {};
  const picture = { left: px(sceneX), top: px(sceneY), width: px(scene.width), height: px(scene.height) };
  const sight = currentSight();
  const map = element(
    "div",
    {
      className: showsPlan ? "map planning" : "map",
      style: { width: px(width), height: px(height), backgroundSize: `${cell} ${cell}` },
      onclick: release,
      onpointerdown: drawRegion,
      ...dropTarget(drop),
    },
    element(src ? "img" : "div", { className: "picture", src, alt: "", style: picture }),
    regionLayer(scene),
    tileLayer(scene),
    sight && fogOver(scene, sight),
    planLayers(scene),
    canvas.tokens.placeables.filter((token) => token._isSeenIn(sight)).map(tokenElement),
    pins(scene, sight),
    doorControls(scene, sight),
  );
  const selected = canvas.tokens.controlled.find(({ actor }) => actor);
  return [map, selected && hud(selected)];
}
