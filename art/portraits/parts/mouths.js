// The marks are explained in expression.js.

/** @import { Mood } from "./moods.js" */

/** At rest, by the name that the sprite gives its mouth. @type {Record<string, string>} */
export const RESTING = {
  smile: "............ ..m......m.. ...mmmmmm... ....rrrr.... .....--.....",
  small: "............ ............ ....mmmm.... .....rr..... ............",
  firm: "............ ............ ..smmmmmmm.. ....rrrr.... ....----....",
  smirk: "..m......... ...m........ ....mmmmm... .....rrr.... ............",
  sour: "............ ............ ...mmmmmmm.. ..m..rrr..m. ..s.......s.",
  grin: ".m........m. ..mmmmmmmm.. ...mwwwwm... ....mmmm.... .....--.....",
};

/** @typedef {Record<Exclude<Mood, "calm">, string>} Mouths */

/** @satisfies {Record<string, Mouths>} */
export const MOUTHS = {
  neat: {
    glad: "..m.......m. ..mmmmmmmmm. ...mwwwwwm.. ...moottom.. ....mmmmm... .....rrr....",
    angry: "............ ....mmmm.... ...mwwwwm... ..moottoom.. ..mmmmmmmm.. ....----....",
    sad: "............ ............ ....mmmm.... ...m.rr.m... ..m......m..",
    startled: "............ .....mm..... ....moom.... ....moom.... ....mttm.... .....mm.....",
  },
  wide: {
    glad: ".m........m. .mmmmmmmmmm. ..mwwwwwwwm. ..mooooooom. ...mottttm.. ....mmmmm...",
    angry: "............ ..mmmmmmmm.. .mwwwwwwwwm. .mggggggggm. .mmmmmmmmmm. ...------...",
    sad: "............ ............ ...mmmmmm... ..m..rr..m.. .s..----....",
    startled: "....mmmm.... ...mwwwwm... ...moooom... ...moooom... ...mottom... ....mmmm....",
  },
  thin: {
    glad: "m..........m .mm......mm. ..mmmmmmmm.. ...mwwwwm... ....mmmm.... .....--.....",
    angry: "..mmmmmmmm.. .mwwwwwwwwm. .moooooooom. .mooottooom. .mmwwwwwwmm. ..mmmmmmmm..",
    sad: "............ ....mmmm.... ..mm.rr.mm.. .m........m. .s........s.",
    startled: "............ ....mmmm.... ...moooom... ...moooom... ...moooom... ....mmmm....",
  },
  gapped: {
    glad: ".m........m. ..mmmmmmmmm. ..mwwowwwom. ..mooooooom. ...mottwtm.. ....mmmmm...",
    angry: "............ ...mmmmmm... ..mwwowwom.. .mooooowoom. .mmmmmmmmmm. ...------...",
    sad: "............ ............ ...mm.mmm... ..m..m...m.. .....--.....",
    startled: "............ ....mmmm.... ...mwowom... ...moooom... ...mottom... ....mmmm....",
  },
};
