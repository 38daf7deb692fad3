const LETTERS_REMEMBERED = 200_000;

/** The same function, answering from memory. Players choose the words, so the memory has a limit. */
export function remembered<T extends object | string>(work: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  let letters = 0;
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    letters += text.length + 1;
    if (letters > LETTERS_REMEMBERED) {
      answers.clear();
      letters = 0;
    }
    const answer = work(text);
    answers.set(text, answer);
    return answer;
  };
}

// biome-ignore format: one family of words a line
const FAMILIES = [
  "i me he him myself himself", "my his", "be is am are was were been being", "have has had having", "do does did doing done",
  "go goes went going gone", "buy bought", "spend spent", "give gave given", "lend lent", "pay paid", "take took taken",
  "throw threw thrown", "hold held", "win won", "say said says", "get got", "bring brought", "lay laid", "fight fought",
  "sell sold", "send sent", "become became", "use uses using used", "see sees seeing", "woo woos wooing wooed", "her",
  "hers", "claret wine wines", "woman women", "try tries tried trying",
];

const IRREGULAR = new Map(
  FAMILIES.flatMap((family) => family.split(" ").map((word, _, [head = word]) => [word, head] as const)),
);

/** What a word shares with its other forms and spellings. Players write of themselves as "I" and as "he" alike. */
export const stemOf: (word: string) => string = remembered((word) => {
  const base = IRREGULAR.get(word) ?? word;
  if (base.length <= 3) return base;
  return base
    .replace(/(?<=..[^su])s$/, "")
    .replace(/(?<=[aeiouy].+)ing$|(?<=..[^e])ed$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=...)y$/, "i")
    .replace(/(?<=..)([b-df-hj-np-rt-z])\1$/, "$1")
    .replace(/(?<=...)our/, "or")
    .replace(/(?<=...)i[cz]$/, "is");
});

/** The stems of some words, worked out when first wanted. */
export function stemsOf(words: string): () => ReadonlySet<string> {
  let stems: ReadonlySet<string> | undefined;
  return () => {
    stems ??= new Set(words.trim().split(/\s+/).map(stemOf));
    return stems;
  };
}
