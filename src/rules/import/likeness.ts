// Which of our monsters an imported one looks most like.
import type { StatBlock } from "./stat-blocks";
import { isKin, isWeaponWord, stemsOf } from "./words";

const KIN: Record<string, string> = {
  slime: "slime jelly ooze pudding blob cube",
  "crater-wolf": "wolf dog hound hyena hyenodon jackal fox worg",
  "cave-lion": "lion cat tiger panther leopard jaguar cheetah lynx puma weretiger",
  werewolf: "werewolf lycanthrope",
  "cinder-rat": "rat mouse shrew weasel wererat",
  "cave-bat": "bat stirge",
  "geode-bear": "bear owlbear werebear",
  "cave-ape": "ape gorilla baboon monkey yeti",
  "flintback-boar": "boar pig wereboar rhinoceros",
  "iron-bull": "bull cattle cow ox auroch bison buffalo gorgon",
  "corona-stag": "stag deer elk moose horse unicorn camel antelope mule donkey pegasus",
  "rime-mammoth": "mammoth elephant mastodon",
  "comet-wyrm": "wyrm",
  "red-dragon": "dragon",
  "green-dragon": "wyvern drake pterodactyl pteranodon",
  chimera: "chimera manticore sphinx",
  griffon: "griffon griffin gryphon hippogriff",
  basilisk: "basilisk lizard crocodile alligator dinosaur gecko chameleon",
  lizardfolk: "lizardfolk lizardman troglodyte",
  "kiln-salamander": "salamander newt",
  "star-grub": "grub worm leech centipede maggot slug larva",
  "sluice-eel": "eel snake cobra viper python lamprey",
  "brine-serpent": "serpent leviathan",
  "bell-snail": "snail",
  "amber-owl": "owl",
  "glass-scorpion": "scorpion",
  "choir-gargoyle": "gargoyle",
  ghoul: "ghoul ghast wight",
  "censer-wraith": "wraith",
  "mire-glutton": "frog toad",
  "giant-pike": "fish shark piranha barracuda sturgeon",
  "thunder-heron": "heron bird hawk eagle falcon roc vulture raven cockatrice",
  "vitriol-wasp": "wasp bee fly hornet swarm",
  "frost-beetle": "beetle scarab",
  "giant-ant": "ant termite",
  "glass-mantis": "mantis locust",
  "prism-spider": "spider",
  "belfry-crab": "crab lobster",
  "lantern-jelly": "jellyfish octopus squid",
  "lullaby-moth": "moth butterfly fairy pixie sprite",
  "lodestone-mole": "mole badger",
  waddlecap: "mushroom fungus mold mould shrieker",
  "gallows-orchard": "tree treant vine plant rose",
  "harvest-effigy": "scarecrow",
  "restless-bones": "skeleton bone",
  "vigil-skull": "skull lich",
  "weeping-shade": "ghost shade shadow spectre specter banshee",
  "umbral-knight": "knight warlord",
  "slag-golem": "golem statue",
  "hill-giant": "giant cyclops ettin titan",
  goblin: "goblin gremlin imp",
  "tin-sentry": "automaton construct armor armour sentry",
  "storm-mote": "elemental wisp mote djinni",
  "grinning-coffer": "mimic chest",
  "gulf-watcher": "eye watcher",
  "ash-acolyte": "cultist acolyte priest monk",
  "ash-cantor": "wizard mage witch sorcerer hag prior",
  "bandit-captain": "captain chief pirate",
  "crater-bandit": "bandit brigand thief soldier guard man",
};

/** One of `identifiers`. A name's main word is its last, or its last before a comma, as in "Ant, Giant". */
export function likenessOf(
  { name, tags, attacks }: Pick<StatBlock, "name" | "tags" | "attacks">,
  identifiers: string[],
): string {
  const words = (name ?? "")
    .replace(/lizard[\s-]+(?:m[ae]n|folk)/i, "lizardfolk")
    .split(/[,(]/)
    .flatMap((part) => stemsOf(part).reverse());
  const kinOf = (fits: (kin: string) => boolean) => Object.keys(KIN).find((id) => KIN[id]?.split(" ").some(fits));
  // "Giant" is more often a size than a kind.
  for (const word of words.toSorted((a, b) => Number(a === "giant") - Number(b === "giant"))) {
    const found =
      identifiers.find((id) => id === word) ??
      kinOf((kin) => kin === word) ??
      identifiers.find((id) => id.split("-").at(-1) === word && !KIN[id]) ??
      kinOf((kin) => word.endsWith(kin) && isKin(kin, word));
    if (found && (word !== "giant" || words[0] === word)) return found;
  }
  if (tags.includes("undead")) return "restless-bones";
  if (tags.includes("flying")) return "thunder-heron";
  return attacks.some((attack) => isWeaponWord(attack.name)) ? "crater-bandit" : "xorn";
}
