import { isPerson } from "../../creatures/types";
import { term } from "../../dice/terms";
import { action } from "../../engine/action";
import { partyOn } from "../../party/place";
import { extend, type RuleSet } from "../../rule-set";
import { text } from "../../text";
import {
  buyHeadquarters,
  cheatDeath,
  emergencyRetreat,
  fearsomeRoster,
  gloryOfBattle,
  offerTreasureHoard,
  treasureHoard,
} from "./feats";
import {
  actingIn,
  adopt,
  assist,
  callTeamworkAttack,
  formUp,
  joinTeamworkAttack,
  payForTeamworkAttack,
} from "./manoeuvres";
import { awardTeam, changeTeam, chooseFeat, chooseRole, giveRole, hasFeat, learnFeat, teamPerks } from "./team";
import { SESSION_POINTS } from "./vocabulary";

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    perksFor: teamPerks,
    actingIn,
    canBeSurprised: (table, side) => side === "foe" || !partyOn(table).resting || !hasFeat(table, "circleWagons"),
    restShare: (table) => (hasFeat(table, "slumberParty") ? 0.5 : 1),

    tickBoxes(table, creature, kind, subject) {
      const asksAround =
        kind === "check" && ["int", "cha"].includes(subject) && isPerson(creature) && hasFeat(table, "rumorResearch");
      return asksAround ? [{ id: "rumorResearch", ...term(text("Team.Feat.rumorResearch"), 1) }] : [];
    },

    onEvent(play, event) {
      if (event.moment === "sessionStart")
        play.pay({ kind: "optional", name: "changeTeam", detail: { set: { points: SESSION_POINTS } } });
      if (event.moment === "roundEnd") payForTeamworkAttack(play, event.round);
      if (event.moment === "victory") offerTreasureHoard(play, event.claims);
    },

    actions: {
      awardTeam: action("gm", awardTeam),
      chooseFeat: action("member", chooseFeat),
      chooseRole: action("owner", chooseRole),
      callTeamworkAttack: action("owner", callTeamworkAttack),
      joinTeamworkAttack: action("owner", joinTeamworkAttack),
      assist: action("owner", assist),
      formUp: action("member", formUp),
      buyHeadquarters: action("member", buyHeadquarters),
      treasureHoard: action("member", treasureHoard),
      cheatDeath: action("member", cheatDeath),
      gloryOfBattle: action("member", gloryOfBattle),
      emergencyRetreat: action("member", emergencyRetreat),
      fearsomeRoster: action("member", fearsomeRoster),
    },
    changes: { adopt, changeTeam, learnFeat, giveRole },
  });
