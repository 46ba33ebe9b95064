// Each client works out for itself which tune fits, and plays it on Foundry's Music channel.
import { artLoaded } from "../../actions/library/art";
import { spoilsOf } from "../../actions/records/chronicle";
import { partySnapshot, storedStory } from "../../actions/records/party";
import { isHidden } from "../../actions/world/secrets";
import { flagOf } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { actorOf, runningCombats } from "../../foundry/tokens";
import { isBoss } from "../../rules/bosses/thresholds";
import { SIZES } from "../../rules/vocabulary";
import { backdropOf, siteNow } from "./backdrop";
import { openScreens } from "./frame";
import { stage } from "./sounds";
import { hasDisguise, sizeOf } from "./sprite";
import { fileFor, type Track } from "./tracks";

const FADE_MS = 600;

const isImposing = (actor: Actor.Implementation | undefined): boolean =>
  actor?.isOfType("monster") === true &&
  !isHidden(actor) &&
  !hasDisguise(actor) &&
  (isBoss(actor.system) || SIZES.indexOf(sizeOf(actor)) >= SIZES.indexOf("large"));

function fightTrack(combat: Combat.Implementation): Track {
  const fighters = combat.combatants.map(actorOf);
  const isPaid = spoilsOf(combat).length > 0;
  const stands = (actor: Actor.Implementation | undefined): boolean =>
    actor?.type === "monster" &&
    !isHidden(actor) &&
    !["dead", "unconscious", "fled", "surrendered"].some((out) => actor.statuses.has(out));
  if (isPaid && !fighters.some(stands)) return "victory";
  return fighters.some(isImposing) ? "boss" : "battle";
}

/** Outside a fight there is music only during a session or with the game screen open, so that the GM prepares in peace. */
async function fittingTrack(): Promise<Track | undefined> {
  const [combat] = runningCombats();
  const party = partySnapshot();
  if (combat) return fightTrack(combat);
  if (!party || !(party.inSession || party.story.stage.music || openScreens.game)) return undefined;
  if (party.place === "town") return "town";
  const site = siteNow();
  if (party.journey.to) return "travel";
  if (site?.type === "place") return site.kind === "dungeon" ? "dungeon" : "travel";
  const isBelow = party.lastTurn
    ? party.lastTurn === "dungeonTurn"
    : (await artLoaded()).backdrops[backdropOf()]?.indoors;
  return isBelow ? "dungeon" : "travel";
}

/** What the encounter, a page or the place has in place of the usual tune. */
function ownMusic(track: Track): string {
  const [combat] = runningCombats();
  const ofPage = storedStory()?.stage.music;
  const isPagesFight = storedStory()?.bookmarks.some(({ fight }) => fight?.combat === combat?.uuid);
  const inFight = combat && (flagOf(combat, "music") || (isPagesFight && ofPage));
  const own =
    track === "victory" ? "" : combat ? inFight : [openScreens.game?.tune, ofPage, siteNow()?.music].find(Boolean);
  return typeof own === "string" ? own : "";
}

const hasPlaylist = (): boolean =>
  game.playlists.some((playlist) => playlist.playing || playlist.sounds.some(({ playing }) => playing));

let current: { track?: Track; file: string; sound?: foundry.audio.Sound } = { file: "" };

async function change(): Promise<void> {
  const track = game.settings.get(SYSTEM_ID, "music") && !hasPlaylist() ? await fittingTrack() : undefined;
  const file = track ? fileFor(ownMusic(track) || track) : "";
  if (track === current.track && file === current.file) return;
  if (track === "victory" && stage.isPlaying) {
    keepMusicFitting();
    return;
  }
  const before = current;
  const next = (current = { track, file } as typeof current);
  void before.sound?.stop({ fade: FADE_MS });
  // The fanfare is for the moment of winning, and not for someone who joins afterwards.
  if (!file || (track === "victory" && before.track !== "battle" && before.track !== "boss")) return;
  const sound = new foundry.audio.Sound(file, { context: game.audio.music });
  await sound.load();
  if (current !== next) return;
  next.sound = sound;
  await sound.play({ loop: track !== "victory", volume: 1 });
}

/** Writes that belong together arrive within this of each other. */
const SETTLE_MS = 200;
let timer: ReturnType<typeof setTimeout> | undefined;

export function keepMusicFitting(): void {
  timer ??= setTimeout(() => {
    timer = undefined;
    change().catch(console.error);
  }, SETTLE_MS);
}
