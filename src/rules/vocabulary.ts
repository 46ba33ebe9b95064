export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const SKILLS = ["force", "climb", "listen", "search", "stealth", "devices", "locks", "steal"] as const;
export type Skill = (typeof SKILLS)[number];

export const ELEMENTS = ["fire", "ice", "lightning", "acid", "radiance", "shadow", "slime"] as const;
export const DAMAGE_TYPES = ["physical", ...ELEMENTS, "psychic"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** The kinds of physical damage. */
export const EDGES = ["bludgeoning", "piercing", "slashing"] as const;
export type Edge = (typeof EDGES)[number];

/** What a creature can be weak to, resist or ignore. */
export const DEFENSE_TYPES = [...DAMAGE_TYPES, "nonMagical", ...EDGES] as const;
export type DefenseType = (typeof DEFENSE_TYPES)[number];

export const SCHOOLS = ["black", "white"] as const;
export type School = (typeof SCHOOLS)[number];

/** How far from 0 an ability can be. */
export const MAX_ABILITY = 10;

export const RARITIES = ["common", "uncommon", "rare", "special"] as const;
export type Rarity = (typeof RARITIES)[number];

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"] as const;

export type Size = (typeof SIZES)[number];

export const TAGS = ["undead", "flying", "shadow", "sentient"] as const;
export type Tag = (typeof TAGS)[number];

export const PLACES = ["town", "exploring"] as const;
export type Place = (typeof PLACES)[number];

/** The types of actor that a GM prepares, and that never fight. */

export const QUEST_STAGES = ["secret", "active", "done", "failed"] as const;
export type QuestStage = (typeof QUEST_STAGES)[number];
export const STEP_STAGES = ["secret", "open", "done"] as const;

export const CONDITIONS = [
  "dead",
  "unconscious",
  "asleep",
  "paralysed",
  "surprised",
  "recovering",
  "slowed",
  "afraid",
  "confused",
  "charmed",
  "silenced",
  "blinded",
  "prone",
  "poisoned",
  "bleeding",
  "weakened",
  "chilled",
  "unbalanced",
  "flying",
  "invisible",
  "lit",
  "sheltered",
  "fled",
  "surrendered",
] as const;
export type Condition = (typeof CONDITIONS)[number];

const STATES: Condition[] = ["dead", "unconscious", "surprised", "recovering", "fled", "surrendered", "sheltered"];
/** The conditions that an effect can give, and those that one can end or keep off. */
export const INFLICTED = CONDITIONS.filter((condition) => !STATES.includes(condition));
export const AILMENTS: Condition[] = INFLICTED.filter((condition) => condition !== "lit");

/** The numbers that a feature, item or effect can modify. */
export const STATS = [
  "attack",
  "meleeAttack",
  "damage",
  "doubling",
  "ac",
  "check",
  "strCheck",
  "dexCheck",
  "conCheck",
  "intCheck",
  "wisCheck",
  "chaCheck",
  "craft",
  "save",
  "fearSave",
  "heatSave",
  "coldSave",
  "bludgeoningGuard",
  "piercingGuard",
  "slashingGuard",
  "dex",
  "d20",
  "physical",
  "spellCheck",
  "spellDamage",
  "magicDefense",
  "healing",
  "initiative",
  "pace",
  "morale",
  "reaction",
  "surpriseDice",
  "leapDice",
  "unarmedStrikes",
  "sustained",
  "mana",
  "carry",
  ...SKILLS,
] as const;
export type Stat = (typeof STATS)[number];

/** Abilities that change how a rule works, not just a number. */
export const TALENTS = [
  "attackBonus",
  "cleave",
  "intercept",
  "counterattack",
  "deadlyFists",
  "pact",
  "tinker",
  "giganticWeapon",
] as const;
export type Talent = (typeof TALENTS)[number];

export const WEAPON_PROPERTIES = [
  "ranged",
  "throwable",
  "twoHanded",
  "reach",
  "quickdraw",
  "parry",
  "riposte",
  "magical",
  "longRange",
  "boulder",
  "unarmed",
  "natural",
] as const;
export type WeaponProperty = (typeof WEAPON_PROPERTIES)[number];

/** What the forge can build into a weapon, besides the usual properties. */
export const WEAPON_TRAITS = ["finesse", "gigantic", "bomb", "cavalry", "hazard", "cover", "gloves", "shield"] as const;
export type WeaponTrait = (typeof WEAPON_TRAITS)[number];

export const ARMOUR_PLACES = ["body", "head"] as const;
export const ARMOUR_WEIGHTS = ["light", "heavy"] as const;

/** What a spell is kept as, when it isn't a crystal. */
export const SPELL_FORMS = ["page", "prayer", "scroll"] as const;

export const SPELL_TARGETS = ["foe", "area", "foes", "ally", "allies", "self", "weapon"] as const;
export type SpellTarget = (typeof SPELL_TARGETS)[number];

/** What an item's uses are counted over. */
export const PERIODS = ["ever", "day", "fight"] as const;
export type Period = (typeof PERIODS)[number];

export const SHAPES = ["group", "line"] as const;
export type Shape = (typeof SHAPES)[number];

/** Whom a step of a monster's pattern goes for. */
export const AIMS = ["random", "weakest", "lastAttacker", "melee"] as const;

export const POSITIONS = ["range", "melee", "concealed"] as const;
export type Position = (typeof POSITIONS)[number];

export const ATTITUDES = ["attacks", "hostile", "wary", "open", "friendly"] as const;
export type Attitude = (typeof ATTITUDES)[number];

/** The lowest level at which a party of four is a fair match for a monster's usual numbers. */
export const DANGERS = ["easy", "level1", "level2", "level3", "deadly"] as const;

export const ASPECTS = ["fire", "ice", "lightning", "radiance", "shadow", "slime"] as const;
export type Aspect = (typeof ASPECTS)[number];

export const ENTITY_ACTIONS = ["attack", "elemental", "special"] as const;
export type EntityAction = (typeof ENTITY_ACTIONS)[number];

export const SUPPLIES = ["torch", "ration", "rawCrystal", "spellbook"] as const;
export type Supply = (typeof SUPPLIES)[number];

/** A technique that costs all of it is a finisher. */
export const MAX_SPIRIT = 6;

/** What sets off a technique that is not a command. */
export const TRIGGERS = ["surprise", "counter"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** Each is the name of an animation and of its sound. */
export const FLOURISHES = [
  ...["spirit", "taunt", "mark", "smoke", "stance", "shove", "siphon", "guard", "charge", "boon", "bane", "heal"],
  ...["skyfall-blade", "coin-storm", "three-beasts", "black-star", "first-light", "rose-cadenza", "open-gate"],
  ...["comet-dive", "gear-burst"],
];

/** The highest level that any rule set allows. */
export const MAX_LEVEL = 15;

export const isOneOf = <T extends string>(list: readonly T[], value: unknown): value is T =>
  list.some((entry) => entry === value);

export const TRACKS = [
  "battle",
  "boss",
  "victory",
  "town",
  "dungeon",
  "travel",
  "emberwick",
  "stiltmarket",
  "highglass",
  "ending",
] as const;
/** The frames of a portrait, in order. */
export const MOODS = ["calm", "glad", "angry", "sad", "startled"] as const;
export type Mood = (typeof MOODS)[number];
export const SILENCE = "off";
