import { memoize } from "./memoize.ts";
import { baseLanguage, characters, isLetter, isLetterOrDigit, isPlain, lowerCase } from "./text.ts";

export type Alphabet = {
  /** The scripts' initials, then the language if it has keys of its own: `L`, `Les`, `LG`. Rounds store it. */
  readonly id: string;
  readonly language: string;
  readonly keys: readonly string[];
  /** The keys that show a character: `e` for É, `oe` for œ, and none for what is not one of its letters. */
  readonly keysFor: (character: string) => string;
};

type Script = { readonly initial: string; readonly keys: string; readonly languages: Record<string, string> };

const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";

const SCRIPTS: readonly Script[] = [
  {
    initial: "L",
    keys: A_TO_Z,
    languages: {
      az: "abcçdeəfgğhxıijkqlmnoöprsştuüvwyz",
      cs: "abcčdefghijklmnopqrřsštuvwxyzž",
      da: `${A_TO_Z}æøå`,
      es: "abcdefghijklmnñopqrstuvwxyz",
      fi: `${A_TO_Z}åäö`,
      hr: "abcčćdđefghijklmnopqrsštuvwxyzž",
      nb: `${A_TO_Z}æøå`,
      nn: `${A_TO_Z}æøå`,
      no: `${A_TO_Z}æøå`,
      pl: "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
      sv: `${A_TO_Z}åäö`,
      tr: "abcçdefgğhıijklmnoöpqrsştuüvwxyz",
    },
  },
  { initial: "G", keys: "αβγδεζηθικλμνξοπρστυφχψω", languages: {} },
  {
    initial: "C",
    keys: "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    languages: {
      be: "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
      bg: "абвгдежзийклмнопрстуфхцчшщъьюя",
      mk: "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
      sr: "абвгдђежзијклљмнњопрстћуфхцчџш",
      uk: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    },
  },
];

/** Letters that are more than a plain letter and an accent, each followed by the keys that stand in for it. */
const STAND_INS = new Map(
  [
    "ßss œoe æae þth øo łl đd ðd ħh ıi ŋn ŧt ĸk əe ǝe ɛe ɔo ɓb ɗd ɖd ƒf ɣg ɨi ɩi ƙk ɲn ʃs ʉu ʊu ʋv ƴy ʒz ςσ",
    "іи єе ґг јй љл њн ђд ћч џч ѕз әа ғг қк ңн өо ұу үу һх ҳх ҷч җж",
  ].flatMap((row) => row.split(" ").map((pair) => [pair.charAt(0), pair.slice(1)])),
);

export const alphabetById = memoize(200, (id: string): Alphabet => {
  const language = id.replace(/^[A-Z]+/, "");
  const keys = SCRIPTS.filter(({ initial }) => id.includes(initial)).flatMap((script) => [
    ...(script.languages[language] ?? script.keys),
  ]);
  const keysFor = (character: string): string => {
    const letter = lowerCase(character, language);
    if (keys.includes(letter)) return letter;
    if (!isLetter(letter)) return "";
    const bare = lowerCase(letter.normalize("NFKD"), null);
    const plain = [...bare].map((part) => (keys.includes(part) ? part : (STAND_INS.get(part) ?? "")));
    return [...plain.join("")].filter((key) => keys.includes(key)).join("");
  };
  return { id, language, keys, keysFor: memoize(500, keysFor) };
});

function alphabetOf(initials: string, language: string | null): Alphabet {
  const base = baseLanguage(language);
  return alphabetById(SCRIPTS.some(({ languages }) => Object.hasOwn(languages, base)) ? initials + base : initials);
}

/** Every key that we have for a language. */
export function widestAlphabet(language: string | null): Alphabet {
  return alphabetOf("LGC", language);
}

/** The keys for a whole list, so that they say nothing about any one answer. */
export function alphabetFor(answers: readonly string[], language: string | null): Alphabet {
  const text = answers.join("");
  if (isPlain(text)) return alphabetOf("L", language);
  const used = [...new Set(text)];
  const scripts = SCRIPTS.filter(({ initial }) => used.some(alphabetOf(initial, language).keysFor));
  return alphabetOf(scripts.map(({ initial }) => initial).join(""), language);
}

/** A text as its keys and digits, for comparing what was typed with an answer. */
export function spell(alphabet: Alphabet, text: string): string {
  return characters(text)
    .filter(isLetterOrDigit)
    .map((character) => alphabet.keysFor(character) || character.toLowerCase())
    .join("");
}
