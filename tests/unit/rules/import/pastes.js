// Invented monsters in the shapes that books and PDFs give. Their readings are model-labelled.
import { expect } from "vitest";

const shade = (prose) => `Shade\nAC 2 [17], HD 2, Att 1 x touch (1d4), ML 10\n${prose}`;
const IMP = { name: "Fen Imp", attacks: "1 Claw 1d4, 2 horn 1d3", ac: 14, morale: 7 };

export const PASTES = [
  ["Fen Imp\nAC 5 [14] HD 2* (9hp) Att Claw (1d4) + 2\n× horn (1d3) THAC0 18 [+1] MV 90′ (30′) ML 7", IMP],
  [
    "Fen Imp\nAC 5 [14] Hd 2* (9hp) Att Claw (1d4) + 2\n× horn (1d3) THAC0 18 [+1] Mv 90′ (30′) sv D12 W13 P14 B15 S16 (2) ML 7 AL Chaotic XP 25 nA 1d6 (2d6) TT None",
    IMP,
  ],
  [
    "Ash Duke HD 7 AC 3 [16] burning flail (2d6) or bite (1d8) MV 9 ML 11",
    { attacks: "1 burning flail 2d6, or 1 bite 1d8" },
  ],
  ["Cellar Vole (4): AC 7; HD 1; #AT 1; Dmg 1d3; SA disease; SV F1; ML 8", { ac: 12, morale: 8 }],
  [
    "Crawler: AC 7, HD 3+1, #AT 8 tentacles, D paralysis, MV 120' (40'), SV F2, ML 9",
    { attacks: "8 tentacles {paralysis}" },
  ],
  ["Asp: AC 6 [13], HD 1, Att 1 × bite (poison), ML 7", { attacks: "1 bite {poison}" }],
  ["Wight: AC 5, HD 3, #AT 1, D energy drain, SV F3, ML 12", { attacks: "1 {energy drain}" }],
  [
    "Brute: AC 5, HD 3, #AT 2 claws/1 weapon + special, D 1-4/1-4/1-6 + special, SV F3, ML 9",
    { attacks: expect.stringMatching(/^2 claws 1d4, 1 weapon 1d6/) },
  ],
  ["King: AC 2 [17], HD 9, Att 1 x sceptre (1d10) or breath (3d6 fire), ML 10", { types: ["physical", "fire"] }],
  [shade("Only silver or magic weapons can hit it."), { immune: ["nonMagical"] }],
  [shade("+1 or better weapon needed to hit."), { immune: ["nonMagical"] }],
  [shade("Fire does not harm it."), { immune: ["fire"] }],
  [shade("Fire deals double damage to it."), { weak: ["fire"] }],
  [shade("Immune to fire and vulnerable to cold."), { immune: ["fire"], weak: ["ice"] }],
  [shade("It takes half damage from cold and double damage from fire."), { resist: ["ice"], weak: ["fire"] }],
  [
    shade("Resistant to fire, immune to poison, weak to lightning."),
    { resist: ["fire"], conditions: ["poisoned"], weak: ["lightning"] },
  ],
  [shade("Immune to fire; double damage from cold."), { immune: ["fire"], weak: ["ice"] }],
  [
    shade("It has no resistance to cold. It lacks the usual immunity to poison."),
    { resist: [], conditions: [], asks: [] },
  ],
  [shade("Immune to all damage except fire."), { immune: [], asks: ["Defense"] }],
  [shade("Fire attacks do +1 per die against it."), { asks: ["Defense"] }],
  [shade("All damage reduced by half."), { remarks: [{ key: "Import.MaybeDefense" }] }],
  ["Ox: AC 5 [14], HD 3, Att 2 claws/bite (1d3/1d6), ML 8", { attacks: "2 claws 1d3, 1 bite 1d6", asks: [] }],
  [
    "Ox: AC 5 [14], HD 3, Att claw/claw/bite (1d3/1d3/1d6), ML 8",
    { attacks: expect.stringMatching(/claw 1d3, 1 bite 1d6$/) },
  ],
  ["Ox: AC 5 [14], HD 3, Att two claws (1d4 each), ML 8", { attacks: "2 claws 1d4" }],
  ["Ox: AC 5 [14], HD 3, Att 1 × stomp (2 × 1d6), ML 8", { asks: ["Range"] }],
  ["Ox: AC 5 [14], HD 3, Att 1 × stomp (1d6 × 10), ML 8", { asks: ["Range"] }],
  [shade("It shrugs off cold."), { asks: ["Defense"] }],
  ["5. CRYPT. Ghouls (3): AC 6, HD 2, #AT 3, D 1-3/1-3/1-3, SV F2, ML 9", { name: expect.stringMatching(/^Ghouls?$/) }],
  ["Orc: AC 6, HD 1, At 1 sword, D 1d8, SV F1, ML 8", { attacks: "1 sword 1d8" }],
  ["Orc: AC 6, HD 1, No. At: 2 claws, D 1d4, SV F1, ML 8", { attacks: "2 claws 1d4", hd: 1 }],
  ["Orc: AC 6, HD 1, MV 120' (40'), SV F1, ML 8", { attacks: "", asks: ["Attacks"] }],
  ["Eye: AC 6, HD 1, Att 1 x gaze (paralysis), SV F1, ML 8", { attacks: "1 gaze {paralysis}" }],
];
