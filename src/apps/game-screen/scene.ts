// Who and what stands on the stage. Places are percentages of it.
import {
  artPath,
  hueIn,
  portraitIdIn,
  spriteIdIn,
  withHue,
  type Art,
  type DoorBox,
  type TownDoor,
} from "../../actions/library/art";
import { speakerFor } from "../../actions/story/directory";
import { isKnown, knowsNumbers } from "../../actions/world/secrets";
import { actorAt } from "../../foundry/documents";
import { siteHere } from "../../rules/campaign/roads";
import { isDown } from "../../rules/creatures/conditions";
import type { Character } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { peopleOn } from "../../rules/retainers/employment";
import type { Utterance, Voice } from "../../rules/story/state";
import { MOODS } from "../../rules/vocabulary";
import { pictureView } from "../show/backdrop";
import { isIcon } from "../show/images";
import { POSES, spriteOf, spriteOfImage, type Pose, type SpriteView } from "../show/sprite";
import { residentsHere } from "./menus/town";
import type { ScreenEntry } from "./panel";
import { stageNow, type StageLook } from "./passages";

/** Where each side's first figure stands, which way its line runs, and how long that may be. */
const LINES = {
  party: { x: 60, step: 10, span: 32 },
  others: { x: 40, step: -11, span: -33 },
  // Whoever is next to something large would be hidden behind it.
  spaced: { x: 40, step: -26, span: -33 },
  // A list covers the right of the stage.
  guests: { x: 35, step: 9, span: 21 },
  host: { x: 16, step: 0, span: 0 },
};
/** The two rows that they stand in. */
const GROUND = [83, 91];
/** These were drawn as endings. They have people of their own, and no ground to stand on. */
const WHOLE_PICTURES = ["dawn", "feast", "starfall"];
/** The width of a large figure, in the stage's pixels. */
const LARGE_FROM = 56;
const WEAK_BELOW = 1 / 3;
/** Where a picture that doesn't say has its doors, in the pixels of one of ours. */
const SIGNPOSTS: Record<TownDoor, DoorBox> = {
  inn: [176, 84, 60, 30],
  shop: [252, 84, 60, 30],
  temple: [328, 84, 60, 30],
  gate: [404, 84, 60, 30],
};

interface Presence {
  name: string;
  sprite: SpriteView;
  pose?: Pose;
  /** The entry that clicking them runs. */
  entry?: string;
}

function inLine(people: Presence[], line: keyof typeof LINES, speaker: string | undefined) {
  const { x, step, span } = LINES[line];
  const apart = Math.abs(step * (people.length - 1)) > Math.abs(span) ? span / (people.length - 1) : step;
  const facesRight = line !== "party" && line !== "guests";
  const namesakesBefore = (place: number): number =>
    people.slice(0, place).filter(({ name }) => name === people[place]?.name).length;
  return people.map(({ name, sprite, pose = "ready", entry }, place) => ({
    key: `${facesRight ? "other" : "party"}:${name}:${namesakesBefore(place)}`,
    name,
    sprite,
    entry,
    x: x + apart * place,
    y: GROUND[(place + Number(facesRight)) % GROUND.length],
    room: Math.max(6, Math.abs(apart) * 1.6),
    phase: (place * 2) % 5,
    pose: sprite.kind === "person" ? POSES.indexOf(pose) : 0,
    classes: [
      `is-${pose}`,
      sprite.kind === (facesRight ? "person" : "creature") && "is-mirrored",
      name === speaker && "is-acting",
    ]
      .filter(Boolean)
      .join(" "),
  }));
}

function poseBetweenFights(member: Character, cheers: boolean): Pose {
  if (isDown(member)) return "down";
  if (cheers) return "victory";
  return knowsNumbers(member.id) && member.hp.value <= member.hp.max * WEAK_BELOW ? "weak" : "ready";
}

export const partyInSight = (draft: Draft): Character[] => peopleOn(draft).filter(isKnown);

function partyPresences(art: Art, draft: Draft, cheers: boolean): Presence[] {
  return partyInSight(draft).flatMap((member) => {
    const actor = actorAt(member.id);
    return actor ? { name: member.name, sprite: spriteOf(art, actor), pose: poseBetweenFights(member, cheers) } : [];
  });
}

export interface SceneCue {
  stage: StageLook;
  speaker?: Partial<Voice>;
  cheers?: boolean;
  /** What can be clicked just now. */
  spots: ScreenEntry[];
}

export function sceneView(art: Art, draft: Draft, { stage, speaker, cheers = false, spots }: SceneCue) {
  const party = partyPresences(art, draft, cheers);
  const isOutInTheOpen = !stage.picture && stage.scenery === stageNow().scenery;
  const residents = (isOutInTheOpen ? residentsHere() : []).map((npc) => ({ ...speakerFor(npc), id: npc.uuid }));
  // Someone who speaks steps into view, if they have a figure to do it with.
  const { name = "", img = "" } = speaker ?? {};
  const voices: (Voice & { id?: string })[] = [
    ...residents,
    ...stage.cast,
    ...(spriteIdIn(img) ? [{ name, img }] : []),
  ];
  // Two who live here may share a name. Anyone else with that name is one of them.
  const isNewFace = ({ id, name }: (typeof voices)[number], at: number): boolean =>
    id !== undefined || ![...party, ...voices.slice(0, at)].some((other) => other.name === name);
  const others = voices.filter(isNewFace).map((voice) => ({
    name: voice.name,
    sprite: spriteOfImage(art, voice.img),
    entry: spots.find(({ id }) => id === voice.id)?.id,
  }));
  const drawn = art.backdrops[stage.scenery]?.doors;
  const doors = spots.flatMap(({ id, label }) => {
    if (!isOutInTheOpen || !(id in SIGNPOSTS) || siteHere(draft)?.type !== "town") return [];
    const [left, top, width, height] = (drawn ?? SIGNPOSTS)[id as TownDoor];
    return { id, label, left, top, width, height };
  });
  const hasLargeFigure = others.some(({ sprite }) => sprite.body.width >= LARGE_FROM);
  const figures = [...inLine(others, hasLargeFigure ? "spaced" : "others", name), ...inLine(party, "party", name)];
  return {
    backdrop: pictureView(art, stage.picture || stage.scenery),
    doors,
    figures: WHOLE_PICTURES.includes(stage.picture) ? [] : figures,
  };
}

/** A shop, an inn or a temple, with its keeper. */
export function roomView(art: Art, draft: Draft, picture: string, host: Voice) {
  const keeper = { name: host.name, sprite: spriteOfImage(art, host.img) };
  return {
    backdrop: pictureView(art, picture),
    figures: [...inLine([keeper], "host", ""), ...inLine(partyPresences(art, draft, false), "guests", "")],
  };
}

/** Ours have a large portrait for each mood. Any other picture is shown as it is. */
export function portraitView(art: Art, { img, mood = "calm" }: Partial<Utterance>) {
  const id = portraitIdIn(art, img ?? "");
  if (id)
    return {
      src: withHue(artPath("portraits", id), hueIn(img ?? "")),
      frames: MOODS.length,
      frame: MOODS.indexOf(mood),
      isDrawn: true,
    };
  return img ? { src: img, frames: 1, frame: 0, isCrisp: spriteIdIn(img) !== undefined || isIcon(img) } : undefined;
}
