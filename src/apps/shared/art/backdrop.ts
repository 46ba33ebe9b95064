import { artLoaded, artPath, type Art } from "../../../actions/world/art";
import { partyActor, partySnapshot } from "../../../actions/world/party";
import { flagOf, flagPath } from "../../../foundry/documents";
import { t } from "../../../foundry/i18n";
import { iconPath, patch } from "../../../foundry/system";
import { browse, gallery } from "../kit/prompts";
import { isMissing } from "./images";

/** A fight's scene remembers its backdrop. With no scene, the party does. */
function holderFor(combat?: Combat.Implementation) {
  const fought = combat?.scene ?? combat?.combatants.find(({ token }) => Boolean(token))?.token?.parent;
  return fought ?? game.scenes.active ?? partyActor();
}

const usualBackdrop = (): string => (partySnapshot()?.place === "town" ? "town" : "plains");

/** The id of one of ours, or the path of an image. */
export function backdropOf(combat?: Combat.Implementation): string {
  const holder = holderFor(combat);
  const chosen = holder && flagOf(holder, "backdrop");
  if (chosen && typeof chosen === "string") return chosen;
  return usualBackdrop();
}

export function backdropView(art: Art, combat: Combat.Implementation): { src: string; isOurs: boolean } {
  const chosen = backdropOf(combat);
  const id = chosen in art.backdrops || !isMissing(chosen) ? chosen : usualBackdrop();
  const isOurs = id in art.backdrops;
  return { src: isOurs ? artPath("backdrops", id) : id, isOurs };
}

export async function pickBackdrop(combat: Combat.Implementation): Promise<unknown> {
  const { backdrops } = await artLoaded();
  const holder: { update(changes: object): Promise<unknown> } | undefined = holderFor(combat);
  const keep = (backdrop: string) => holder?.update(patch({ [flagPath("backdrop")]: backdrop }));
  const current = backdropOf(combat);
  return gallery(t("Show.Backdrop"), [
    ...Object.keys(backdrops).map((id) => ({
      label: t(`Backdrop.${id}`),
      img: artPath("backdrops", id),
      run: () => keep(id),
    })),
    {
      label: t("Look.File"),
      img: iconPath("show:file"),
      run: () => browse("image", current in backdrops ? "" : current, keep),
    },
  ]);
}
