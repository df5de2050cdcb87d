/** CA, RP and ET belong to three other words, yet spell CARPET. */
export const FLOOR = `# Around the house
carpet-it gets walked all over
cane-bamboo stem
warp-twist out of shape
poet-writer who counts syllables
horse-knight's ride
lamp-genie's flat
music-what a radio spills
`;
export const FLOOR_ANSWERS = ["carpet", "cane", "warp", "poet", "horse", "lamp", "music"];

/** ER is three tiles here. */
export const TRIPLE = `tiger-striped cat
river-it has a mouth and a bed
paper-it beats rock
moon-night light
star-sky spark
tree-squirrel's stairs
cloud-rain's home
`;

export const LISTS = {
  floor: FLOOR,
  triple: TRIPLE,
  otter: "# By the river\notter-it floats on its back\n",
  long: "uncopyrightable-it repeats no letter\n",
  phrase: `"Don't put all your eggs in one well-worn basket, 2 or 3 at most"-spread the risk\n`,
  pets: "cat\ndog\nrabbit\n",
  greek: "# language: el\nθάλασσα-sea\n",
  markup: '# <i>Title</i>\nbold-<b>ends</b> with </div> & "more"\n',
};
