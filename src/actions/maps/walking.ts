// A token has been moved into a region that plays a page.
import { flagOf } from "../../foundry/documents";
import { isDown } from "../../rules/creatures/conditions";
import { isEntering, type Footfall } from "../../rules/delving/arriving";
import type { Square } from "../../rules/maps/plan";
import { roomsOf } from "../../rules/maps/rooms";
import { squareUnder } from "../../rules/maps/scene-parts";
import { forParty } from "../pipeline/party-actions";
import { planOn } from "../records/living-scenes";
import { partyActor } from "../records/party";
import { rulesLoaded } from "../records/rules-in-force";
import { storySetting } from "../story/storybook";
import { roomPageOf, type PageBehaviour } from "../world/dungeons";

type Walker = TokenDocument.Implementation;

/** The token may have gone on through the room by now. */
function squareIn(region: RegionDocument.Implementation, token: Walker): Square | undefined {
  const plan = planOn(region.parent ?? undefined);
  const room = Number(flagOf(region, "room"));
  if (!plan || !room) return undefined;
  const square = squareUnder(plan, token);
  return roomsOf(plan).numberAt(square) === room ? square : roomsOf(plan).squaresOf(room)[0];
}

async function answerStep(
  region: RegionDocument.Implementation,
  behaviour: PageBehaviour,
  token: Walker,
  isByGM: boolean,
): Promise<void> {
  await rulesLoaded();
  const { draft } = storySetting();
  const isMember = ({ actor }: Walker): boolean => draft.world.members.includes(actor?.uuid ?? "");
  const scene = region.parent;
  if (!scene || !isMember(token)) return;
  const afoot = scene.tokens.filter((one) => isMember(one) && !isDown(draft.person(one.actor?.uuid ?? "")));
  const inside = afoot.filter((one) => one === token || region.tokens.has(one));
  const footfall: Footfall = {
    ...roomPageOf(behaviour),
    scene: scene.uuid,
    region: region.id ?? "",
    square: squareIn(region, token),
    isByGM,
    isMost: inside.length * 2 > afoot.length,
  };
  if (isEntering(draft, footfall)) await forParty({ action: "walkIn", ...footfall });
}

/** A party that is dragged in together is answered once, since each step waits for the one before. */
let steps = Promise.resolve();

/** A GM who moves tokens on a scene that isn't in play is only preparing it. */
export function walkInto(
  region: RegionDocument.Implementation,
  behaviour: PageBehaviour,
  token: Walker,
  mover: User.Implementation,
): void {
  const isInPlay = region.parent?.active === true || !(mover.isGM || planOn(region.parent ?? undefined));
  if (isInPlay && partyActor())
    steps = steps.then(() => answerStep(region, behaviour, token, mover.isGM)).catch(console.error);
}
