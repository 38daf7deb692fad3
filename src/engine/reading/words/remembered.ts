const MOST_REMEMBERED = 20_000;
const LONGEST_REMEMBERED = 100;

/** The same function, answering from memory. Players choose the words, so the memory has a limit. */
export function remembered<T>(work: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    const answer = work(text);
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    if (text.length <= LONGEST_REMEMBERED) answers.set(text, answer);
    return answer;
  };
}
