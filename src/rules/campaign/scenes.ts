// Taking the party to a map.
import { creaturesOn } from "../combat/sides";
import { beginDelving } from "../delving/arriving";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { refuse } from "../refusal";
import { text } from "../text";

export interface SceneOrder {
  scene: string;
  /** It becomes the scene that everyone sees. */
  activates: boolean;
}

/** Those who have no token on the scene get one at its entrance. */
export function comeOnScene(draft: Draft, { scene: id, activates }: SceneOrder): void {
  const { board, members } = draft.world;
  const scene = draft.scenes.find(id) ?? refuse("Refuse.NoScene");
  for (const { id: actor, name } of creaturesOn(draft, members)) {
    if (board.tokenOf(actor, id)) continue;
    const token = `${id}.Token.${draft.newId()}`;
    draft.tokens.add({ id: token, scene: id, base: actor, actor, name, hidden: false, madeFor: "", near: "entrance" });
  }
  if (!activates) return;
  const former = draft.scenes.find(board.activeScene() ?? "");
  if (former) former.active = false;
  scene.active = true;
}

export function enterScene(context: ActionContext, { scene, activates }: SceneOrder): void {
  context.now({ kind: "comeOnScene", scene, activates });
  if (activates) beginDelving(context, scene);
  context.headline(context.draft.scenes.find(scene)?.name ?? "", "type:place");
  context.remark(text(activates ? "Travel.SceneShown" : "Travel.TokensPlaced"));
}
