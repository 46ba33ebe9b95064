// Which of our monsters an imported one looks most like.
import type { StatBlock } from "./stat-blocks";
import { isKin, isWeaponWord, stemsOf } from "./words";

const KIN: Record<string, string> = {
  slime: "slime jelly ooze pudding blob cube",
  "crater-wolf": "wolf dog hound hyena hyenodon jackal fox werewolf worg cat lion tiger panther leopard jaguar cheetah",
  "cinder-rat": "rat mouse shrew weasel wererat",
  "cave-bat": "bat stirge",
  "geode-bear": "bear ape owlbear werebear yeti ogre troll",
  "flintback-boar": "boar pig wereboar cattle bull ox bison rhinoceros",
  "corona-stag": "stag deer elk moose horse unicorn camel antelope mule donkey pegasus centaur",
  "rime-mammoth": "mammoth elephant mastodon",
  "comet-wyrm": "dragon wyrm wyvern drake hydra",
  "kiln-salamander": "salamander lizard crocodile basilisk dinosaur newt",
  "star-grub": "grub worm leech centipede maggot slug larva",
  "sluice-eel": "eel snake cobra viper python lamprey",
  "brine-serpent": "serpent leviathan",
  "bell-snail": "snail",
  "amber-owl": "owl",
  "glass-scorpion": "scorpion",
  "choir-gargoyle": "gargoyle",
  "drowned-ploughman": "zombie ghoul ghast",
  "censer-wraith": "wraith",
  "mire-glutton": "frog toad fish shark",
  "thunder-heron": "heron bird hawk eagle falcon roc griffon harpy cockatrice",
  "vitriol-wasp": "wasp bee fly hornet swarm",
  "frost-beetle": "beetle ant scarab termite",
  "glass-mantis": "mantis locust",
  "prism-spider": "spider",
  "belfry-crab": "crab lobster",
  "lantern-jelly": "jellyfish octopus squid",
  "lullaby-moth": "moth butterfly fairy pixie sprite",
  "lodestone-mole": "mole badger",
  waddlecap: "mushroom fungus mold mould shrieker",
  "gallows-orchard": "tree treant vine plant rose",
  "harvest-effigy": "scarecrow mummy",
  "restless-bones": "skeleton bone",
  "vigil-skull": "skull lich",
  "weeping-shade": "ghost shade shadow spectre specter wight banshee",
  "umbral-knight": "knight vampire warlord",
  "slag-golem": "golem giant statue",
  "tin-sentry": "automaton construct armor armour sentry",
  "storm-mote": "elemental wisp mote djinni",
  "grinning-coffer": "mimic chest",
  "gulf-watcher": "eye watcher",
  "ash-acolyte": "cultist acolyte priest monk",
  "ash-cantor": "wizard mage witch sorcerer hag prior",
  "bandit-captain": "captain chief pirate",
  "crater-bandit": "bandit brigand goblin hobgoblin orc kobold gnoll thief soldier guard man",
};

/** One of `identifiers`. A name's main word is its last, or its last before a comma, as in "Ant, Giant". */
export function likenessOf(
  { name, tags, attacks }: Pick<StatBlock, "name" | "tags" | "attacks">,
  identifiers: string[],
): string {
  const words = (name ?? "").split(/[,(]/).flatMap((part) => stemsOf(part).reverse());
  const kinOf = (fits: (kin: string) => boolean) => Object.keys(KIN).find((id) => KIN[id]?.split(" ").some(fits));
  // "Giant" is more often a size than a kind.
  for (const word of words.toSorted((a, b) => Number(a === "giant") - Number(b === "giant"))) {
    const found =
      identifiers.find((id) => id.split("-").at(-1) === word && !KIN[id]) ??
      kinOf((kin) => kin === word) ??
      kinOf((kin) => word.endsWith(kin) && isKin(kin, word));
    if (found && (word !== "giant" || words[0] === word)) return found;
  }
  if (tags.includes("undead")) return "restless-bones";
  if (tags.includes("flying")) return "thunder-heron";
  return attacks.some((attack) => isWeaponWord(attack.name)) ? "crater-bandit" : "xorn";
}
