import { isPerson } from "../../rules/creatures/types";
import { term } from "../../rules/dice/terms";
import { action } from "../../rules/engine/action";
import { partyOn } from "../../rules/party/place";
import { extend, type RuleSet } from "../../rules/rule-set";
import { text } from "../../rules/text";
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
  releaseLeftOut,
  requireFresh,
} from "./manoeuvres";
import {
  awardTeam,
  changeTeam,
  chooseFeat,
  chooseRole,
  giveRole,
  hasFeat,
  learnFeat,
  requirePoint,
  teamChange,
  teamOn,
  teamPerks,
} from "./team";
import { SESSION_POINTS } from "./vocabulary";

export const actions = {
  awardTeam: action("gm", awardTeam),
  chooseFeat: action("member", chooseFeat),
  chooseRole: action("owner", chooseRole),
  callTeamworkAttack: action("owner", callTeamworkAttack),
  joinTeamworkAttack: action("owner", joinTeamworkAttack, {
    requires(draft, { actor }) {
      requireFresh(draft, draft.creature(actor));
    },
  }),
  assist: action("owner", assist),
  formUp: action("member", formUp),
  buyHeadquarters: action("member", buyHeadquarters),
  treasureHoard: action("member", treasureHoard, { fateful: true, finds: true, requires: requirePoint }),
  cheatDeath: action("member", cheatDeath),
  gloryOfBattle: action("member", gloryOfBattle),
  emergencyRetreat: action("member", emergencyRetreat),
  fearsomeRoster: action("member", fearsomeRoster),
};

export const changes = { adopt, changeTeam, learnFeat, giveRole };

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    perksFor: teamPerks,
    actingIn,
    canBeSurprised: (draft, side) => side === "foe" || !partyOn(draft).resting || !hasFeat(draft, "circleWagons"),
    hasLastResort: (draft) =>
      hasFeat(draft, "cheatDeath") && teamOn(draft).points > 0 && teamOn(draft).cheatedIn !== partyOn(draft).session,
    restShare: (draft) => (hasFeat(draft, "slumberParty") ? 0.5 : 1),

    tickBoxes(draft, creature, kind, subject) {
      const asksAround =
        kind === "check" && ["int", "cha"].includes(subject) && isPerson(creature) && hasFeat(draft, "rumorResearch");
      return asksAround ? [{ id: "rumorResearch", ...term(text("Team.Feat.rumorResearch"), 1) }] : [];
    },

    onEvent(context, event) {
      if (event.moment === "sessionStart") context.now(teamChange("changeTeam", { set: { points: SESSION_POINTS } }));
      if (event.moment === "turnEnd") releaseLeftOut(context, event.who);
      if (event.moment === "roundEnd") payForTeamworkAttack(context, event.round);
      if (event.moment === "victory") offerTreasureHoard(context, event.claims);
    },

    actions,
    changes,
  });
