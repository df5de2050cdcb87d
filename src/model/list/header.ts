const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.replaceAll(" ", "|")})s?:?(?:$|[,;\\t])`, "i");

const ANSWERS = anyOf(
  "(?:vocab(?:ulary)?.|key.?|spelling.)?(?:word|term) answer phrase vocab(?:ulary)? palabra palavra parola mot wort слово",
);
const CLUES = anyOf(
  "clue definition meaning hint description translation definición pista significado définition indice bedeutung значение",
);
const LANGUAGES = anyOf(
  "english spanish french german italian portuguese latin greek russian turkish español français deutsch",
);

// In lower case these are more likely entries, as in a list of opposites.
const CARD_SIDES = ["Front Back", "Question Answer"];
const LONE_HEADING = /^(?:Words?|WORDS?|Terms?|TERMS?|Answers?|ANSWERS?)$/;

/** Whether a header's first cell says that the clues come first. */
export function namesClues(heading: string): boolean {
  return CLUES.test(heading) || heading === "Question";
}

export function isHeader(first: string, second: string | null): boolean {
  if (!second) return LONE_HEADING.test(first);
  return (
    (ANSWERS.test(first) && CLUES.test(second)) ||
    (CLUES.test(first) && ANSWERS.test(second)) ||
    (LANGUAGES.test(first) && LANGUAGES.test(second)) ||
    CARD_SIDES.includes(`${first} ${second}`)
  );
}
