// What the story screen's template is given.
import { obstacleOf } from "../../actions/campaign/story";
import { say } from "../../actions/cards/wording";
import { artPath, type Art } from "../../actions/library/art";
import { currentMarks, playersOnline } from "../../actions/story/storybook";
import { memberUuids } from "../../actions/world/snapshots";
import { actorAt } from "../../foundry/documents";
import { iconPath } from "../../foundry/system";
import type { StoryMenu } from "../../rules/story/menus";
import { backdropOf } from "../show/backdrop";
import type { Passage } from "./passages";

/** A player's face is their own hero's. */
function faceOf(user: User.Implementation): { name: string; img: string } {
  const owned = memberUuids()
    .map(actorAt)
    .find((member) => member?.testUserPermission(user, "OWNER"));
  return { name: user.name, img: (user.character ?? owned)?.img ?? iconPath("type:character") };
}

export function choiceViews({ choices }: StoryMenu, stop: string) {
  const marks = currentMarks().filter(({ user }) => playersOnline().includes(user));
  return choices.map((choice) => {
    const obstacle = obstacleOf(choice);
    const markers = marks.filter(({ key }) => key === choice.key).flatMap(({ user }) => game.users.get(user) ?? []);
    return {
      value: `${stop} ${choice.key}`,
      label: say(choice.label),
      price: choice.price && say(choice.price),
      obstacle: obstacle && say(obstacle),
      isAside: choice.pick.does === "handOver",
      faces: markers.map(faceOf),
    };
  });
}

export function stageLookView(art: Art, { picture, cast }: Passage["stage"], speaker?: string) {
  if (!picture && !cast.length) return undefined;
  const chosen = picture || backdropOf();
  const isOurs = chosen in art.backdrops;
  return {
    src: isOurs ? artPath("backdrops", chosen) : chosen,
    isOurs,
    cast: cast.map(({ name, img }) => ({ name, img: img || iconPath("type:npc"), isSpeaking: name === speaker })),
  };
}
