// The sandbox's own board, on a small scene of two rooms with a door between them.
import { expect, HELD, press, test } from "./support/fixtures.js";

test.skip(({ foundryUrl }) => Boolean(foundryUrl), "These test the sandbox itself.");

const PICTURE = "icons/svg/chest.svg";

/** Runs in the page. Ash, who is Player1's, stands two squares west of the door, and Rat two squares east. */
async function makeRooms(more) {
  const ownership = { [game.users.getName("Player1").id]: 3 };
  const ash = await Actor.implementation.create({ name: "Ash", type: "character", ownership });
  const texture = { src: "icons/svg/mystery-man.svg" };
  const scene = {
    name: "Rooms",
    width: 800,
    height: 300,
    padding: 0,
    tokenVision: true,
    environment: { globalLight: { enabled: true } },
    tokens: [
      { name: "Ash", actorId: ash.id, actorLink: true, x: 200, y: 100, texture, sight: { enabled: true } },
      { name: "Rat", x: 500, y: 100, texture },
    ],
    walls: [
      { _id: "secretDoor000000", c: [400, 0, 400, 100], door: 2 },
      { _id: "plainDoor0000000", c: [400, 100, 400, 200], door: 1 },
      { c: [400, 200, 400, 300] },
    ],
  };
  await Scene.create({ ...scene, ...more }, { keepId: true });
}

/** Runs in the page. The sandbox reads a type when a document is built, so one can be added after `init`. */
function addAlarmType() {
  const { DocumentUUIDField, NumberField } = foundry.data.fields;
  t.heard = [];
  CONFIG.RegionBehavior.dataModels.alarm = class extends foundry.data.regionBehaviors.RegionBehaviorType {
    static defineSchema() {
      return {
        events: this._createEventsField({ initial: ["tokenEnter", "tokenExit"] }),
        guard: new DocumentUUIDField({ type: "Actor" }),
        volume: new NumberField({ initial: 1 }),
      };
    }

    static events = {
      tokenMoveIn({ data, user }) {
        t.heard.push(`${user.name} moved ${data.token.name} into ${this.region.name} in ${this.scene.name}`);
      },
    };

    _handleRegionEvent({ name }) {
      t.heard.push(name);
    }
  };
  CONFIG.RegionBehavior.typeLabels.alarm = "Alarm";
  (game.system.documentTypes.RegionBehavior ??= {}).alarm = {};
}

const door = (seat) => seat.page.locator("[data-wall-id=plainDoor0000000]");
const tokenNamed = (seat, name) => seat.page.locator("#board .token", { hasText: name });
const place = () => [t.token("Ash").x, t.token("Ash").y];

test("walls and closed doors stop keys, drags and code, unless told not to @both", async ({ gm, p1, host }) => {
  await gm.run(makeRooms);
  await host.walk(p1.page, "Ash", "Right", 3);
  expect(await p1.run(place)).toEqual([300, 100]);
  await door(p1).click(HELD);
  await expect(door(p1)).toHaveAccessibleName("Open door");
  await host.walk(p1.page, "Ash", "Right");
  await host.walk(p1.page, "Ash", "Down");
  await host.walk(p1.page, "Ash", "Right", 2);
  expect(await p1.run(place)).toEqual([600, 200]);
  await tokenNamed(p1, "Ash").dragTo(p1.page.locator("#board .map"), { targetPosition: { x: 35, y: 175 } });
  await gm.sees(place).toEqual([400, 200]);

  const ends = await gm.run(async () => {
    const ash = t.token("Ash");
    const free = { constrainOptions: { ignoreWalls: true } };
    const forms = [free, { movement: { [ash.id]: free } }];
    const [own, other] = game.release.generation >= 14 ? forms : forms.reverse();
    const ends = [];
    for (const options of [{}, other, own]) ends.push(await ash.update({ x: 0 }, options).then(() => ash.x));
    return ends;
  });
  expect(ends).toEqual([400, 400, 0]);
});

test("a player sees what is lit and in line, and can't work a lock or a secret door", async ({ gm, p1 }) => {
  await gm.run(makeRooms);
  await expect(tokenNamed(p1, "Ash")).toBeVisible();
  await expect(tokenNamed(p1, "Rat")).toHaveCount(0);
  await expect(p1.page.locator("#board .door")).toHaveCount(1);
  await expect(gm.page.locator("#board .door")).toHaveCount(2);
  await tokenNamed(gm, "Ash").click(HELD);
  await expect(tokenNamed(gm, "Rat")).toHaveCount(0);

  await door(gm).click({ button: "right" });
  await p1.sees(() => canvas.scene.walls.get("plainDoor0000000").ds).toBe(2);
  await door(p1).click(HELD);
  await p1.warned("locked");
  const refused = await p1.run(async () => {
    const [secret, locked] = canvas.scene.walls;
    const tries = [locked.update({ ds: 1 }), secret.update({ ds: 2 }), secret.update({ move: 0 })];
    return (await Promise.allSettled(tries)).map(({ status }) => status);
  });
  expect(refused).toEqual(["rejected", "rejected", "rejected"]);
  await p1.logged(/lacks permission/);

  await gm.run(() => canvas.scene.walls.get("plainDoor0000000").update({ ds: 1 }));
  await expect(tokenNamed(p1, "Rat")).toBeVisible();
  await gm.run(() => canvas.scene.update({ "environment.globalLight.enabled": false }));
  await expect(tokenNamed(p1, "Rat")).toHaveCount(0);
  await gm.run(() => t.token("Ash").update({ "light.dim": 5 }));
  await gm.run(() => canvas.scene.createEmbeddedDocuments("AmbientLight", [{ x: 650, y: 150, config: { dim: 10 } }]));
  await expect(tokenNamed(p1, "Rat")).toBeVisible();
});

test("a GM draws a region and gives it a behaviour, which everyone hears a token pass through", async ({ gm, p1 }) => {
  for (const seat of [gm, p1]) await seat.run(addAlarmType);
  await gm.run(makeRooms);
  await press(gm.page, "Walls and regions");
  const map = gm.page.locator("#board .map.planning");
  await map.dragTo(map, { sourcePosition: { x: 100, y: 20 }, targetPosition: { x: 110, y: 190 } });
  await gm.page.locator(".sheet [name=name]").fill("Hall");
  await gm.page.getByLabel("Behaviour type").selectOption("alarm");
  await press(gm.page, "Add behaviour");
  await gm.page.getByLabel("volume", { exact: true }).fill("11");
  await gm.page.getByLabel("volume", { exact: true }).press("Enter");
  await p1
    .sees(() => fromUuidSync(canvas.scene.regions.contents[0].behaviors.contents[0].uuid).system.toObject())
    .toEqual({ events: ["tokenEnter", "tokenExit"], guard: null, volume: 11 });

  await p1.run(() => t.token("Ash").update({ x: 0 }));
  const passed = ["tokenEnter", "Player1 moved Ash into Hall in Rooms", "tokenExit"];
  for (const seat of [gm, p1]) await seat.sees(() => t.heard).toEqual(passed);

  const inside = await gm.run(async () => {
    const [region] = canvas.scene.regions;
    t.heard = [];
    await region.update({ shapes: [{ type: "polygon", points: [0, 0, 200, 150, 0, 300] }] });
    await region.behaviors.contents[0].update({ disabled: true });
    const found = [[...region.tokens].map(({ name }) => name), t.token("Ash").regions.has(region)];
    await t.token("Ash").update({ x: 300 });
    return [...found, t.heard];
  });
  expect(inside).toEqual([["Ash"], true, ["tokenEnter", "tokenExit"]]);
});

test("tiles lie where their generation puts them, and a tile's form saves added fields @both", async ({
  gm,
  p1,
  generation,
}) => {
  const tile = { x: 100, y: 100, width: 100, height: 100, texture: { src: PICTURE } };
  await gm.run(makeRooms, { tiles: [tile], _stats: { coreVersion: "13.347" } });
  await gm.run((data) => canvas.scene.createEmbeddedDocuments("Tile", [{ ...data, y: 200, hidden: true }]), tile);
  await gm.reload();
  const corners = (seat) => seat.page.locator("#board .tile").evaluateAll((all) => all.map(({ style }) => style.left));
  expect(await corners(gm)).toEqual(["70px", generation >= 14 ? "35px" : "70px"]);
  await expect.poll(() => corners(p1)).toEqual(["70px"]);

  await gm.run(() =>
    Hooks.on("renderTileConfig", (app, form) => {
      const field = `<input name="flags.world.holds" aria-label="Holds" value="${app.document.documentName}">`;
      form.querySelector("[name='texture.src']").closest(".form-group").insertAdjacentHTML("afterend", field);
    }),
  );
  await press(gm.page, "Walls and regions");
  await gm.page.locator("#board .planning .tile").first().dblclick();
  await gm.page.getByLabel("Holds").press("Enter");
  await p1.sees(() => canvas.scene.tiles.contents[0].flags.world).toEqual({ holds: "Tile" });
});

test("a pin opens its page, for those who may read it", async ({ gm, p1 }) => {
  const { entryId, pageIds } = await gm.run(async () => {
    const pages = [{ name: "Trap" }, { name: "Sign", ownership: { default: 2 } }];
    const entry = await JournalEntry.create({ name: "Key", pages });
    return { entryId: entry.id, pageIds: entry.pages.map(({ id }) => id) };
  });
  await gm.run(makeRooms, { notes: pageIds.map((pageId, index) => ({ entryId, pageId, x: 50, y: 50 + index * 100 })) });
  await expect(gm.page.locator("#board .pin")).toHaveCount(2);
  await p1.page.locator("#board .pin").click(HELD);
  await expect(p1.page.locator(".journal-sheet h1", { hasText: "Sign" })).toBeVisible();
  await expect(p1.page.locator(".journal-sheet")).not.toContainText("Trap");
});

test("a GM uploads a picture into the world's folder and makes it the scene's @both", async ({ gm, p1 }) => {
  await gm.run(makeRooms);
  const upload = ([folder, name]) => {
    const file = new File(['<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'], name);
    const { implementation } = foundry.applications.apps.FilePicker;
    return implementation.upload("data", folder, file, {}, { notify: false });
  };
  const folder = await gm.run(() => `worlds/${game.world.id}/maps`);
  const makeFolder = (path) => foundry.applications.apps.FilePicker.implementation.createDirectory("data", path);
  expect(await gm.run(upload, [folder, "a.svg"])).toMatchObject({ status: "error" });
  await gm.run(makeFolder, folder);
  await expect(gm.run(makeFolder, folder)).rejects.toThrow("EEXIST");
  const path = `${folder}/my%20map.svg`;
  expect(await gm.run(upload, [folder, "my map.svg"])).toMatchObject({ status: "success", path });
  for (const [seat, where, name] of [
    [p1, folder, "b.svg"],
    [gm, folder, "b.js"],
    [gm, `${folder}/../..`, "b.svg"],
    [gm, "assets", "b.svg"],
  ])
    expect(await seat.run(upload, [where, name])).toMatchObject({ status: "error" });
  await gm.intercept("**/upload", (route) => route.fulfill({ status: 413 }));
  expect(await gm.run(upload, [folder, "b.svg"])).toBe(false);
  await gm.logged(/413/);
  const listed = await gm.run((at) => foundry.applications.apps.FilePicker.implementation.browse("data", at), folder);
  expect(listed).toMatchObject({ dirs: [], files: [path] });

  await gm.run(async (src) => {
    const { scene, level } = canvas;
    await scene.update({ width: 1000, height: 500, ...(!level && { background: { src } }) });
    if (level) await scene.updateEmbeddedDocuments("Level", [{ _id: level.id, "background.src": src }]);
  }, path);
  await expect(p1.page.locator("#board img.picture")).toHaveJSProperty("naturalWidth", 7);
  await expect(p1.page.locator("#board img.picture")).toHaveCSS("width", "700px");
});

test("a missing picture is an error in the console, and so fails any test that shows one", async ({ gm }) => {
  await gm.run(() => void document.body.append(Object.assign(new Image(), { src: "systems/jrpg-basic/none.png" })));
  await gm.logged(/404.*none\.png/);
  await gm.run(() => void (document.body.style.backgroundImage = "url(systems/jrpg-basic/no-backdrop.png)"));
  await gm.logged(/404.*no-backdrop\.png/);
});
