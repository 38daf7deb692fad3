// Learns data/talk.tsv from the examples in test/fixtures/talk, by logistic regression.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { freshId } from "../dist/engine/cast.js";
import { addNpc, admit, atDesk, beginGame } from "../dist/engine/desk.js";
import { seededDice } from "../dist/engine/dice.js";
import { openWorld } from "../dist/engine/open-world.js";
import { NO_ORDERS } from "../dist/engine/orders/order-set.js";
import { withAnyChapters } from "../dist/house/data-chapters.js";
import { markAsides } from "../dist/reading/layout/asides.js";
import { clausesOf } from "../dist/reading/layout/clauses.js";
import { linesOf } from "../dist/reading/layout/lines.js";
import { passagesOf } from "../dist/reading/layout/passages.js";
import { ownersIn, wordsOwnedBy } from "../dist/reading/meaning/account/own-sentence.js";
import { partsOf, sentencesIn } from "../dist/reading/meaning/account/parts.js";
import { draftOver } from "../dist/reading/meaning/draft.js";
import { readOnce } from "../dist/reading/meaning/message.js";
import { blankNotes } from "../dist/reading/meaning/notes.js";
import { lexiconOf } from "../dist/reading/phrases/lexicon.js";
import { INNOCENT, TABLE_FILE } from "../dist/reading/talk/bearing.js";
import { piecesOf, traitsOf, WORD } from "../dist/reading/talk/traits.js";
import { portRoyale } from "../dist/rulesets/port-royale/index.js";

const FOLDER = new URL("../test/fixtures/talk/", import.meta.url);
const MEN = "Jack Rackham, Anne Bonny, Edward Teach, Henry Morgan, Olivier le Vasseur, Bartholomew Roberts";
const LADIES = "Molly Malone, Rosa Delgado, Kitty Fisher";
const ruleset = withAnyChapters(portRoyale);
const ROUNDS = 25;
/** What was taken from whole letters is most like what will be read, and counts this many times. */
const WORTH_OF_A_LETTER = 3;
const PACE = 0.08;
/** In hundredths. A lighter trait is not worth its line. */
const LIGHTEST = 12;

/** The game that the examples were written for. */
function lexiconOfExamples() {
  const dice = seededDice("talk");
  const { state } = atDesk(ruleset, beginGame(ruleset, ruleset.start, dice, { empty: true }).state, dice, (w) => {
    for (const name of LADIES.split(", ")) addNpc(ruleset, w, "mistress", name, {});
    for (const name of MEN.split(", ")) admit(ruleset, w, { id: freshId(name, () => false), name, given: {} });
  });
  return { ...lexiconOf(ruleset, openWorld(ruleset, state)), who: "jack-rackham" };
}

/** The traits of a line, if some of its words in braces are left over once it has been read as an order. */
function traitsWithin(lexicon, line, remark) {
  const notes = blankNotes({ ruleset, lexicon, otherWorlds: [], inForce: NO_ORDERS });
  const clauses = clausesOf(lexicon, passagesOf(lexicon, linesOf(line)));
  readOnce(notes, ruleset, { month: draftOver(NO_ORDERS), standing: draftOver(NO_ORDERS) }, clauses);
  const isLeft = (token) => token.type !== "mark" && !notes.heeded.has(token) && (remark || line).includes(token.raw);
  return sentencesIn(partsOf(clauses)).flatMap((sentence) => {
    const owners = ownersIn(notes, sentence);
    const orders = [...new Set(owners)].flatMap((owner) => (owner ? [wordsOwnedBy(owner, sentence, owners)] : []));
    return orders.flatMap((tokens) => (tokens.some(isLeft) ? [traitsOf(notes, tokens, "within")] : []));
  });
}

function examplesOf(lexicon, line, label, place) {
  if (place !== "within") {
    const tokens = lexicon.scan(line, 1);
    markAsides(lexicon, tokens);
    const traitsFor = (some) => traitsOf({ lexicon, heeded: new Set(), taken: new Map() }, some, place);
    // Every piece of an idle remark is idle.
    const pieces = label === "idle" ? piecesOf(tokens) : [];
    return [
      { label, place, traits: traitsFor(tokens) },
      ...pieces.map((piece) => ({ label, traits: traitsFor(piece) })),
    ];
  }
  // Without its remark, any order is an example of what is idle.
  const [before, remark = "", after = ""] = line.split(/[{}]/);
  return [
    ...traitsWithin(lexicon, before + remark + after, remark).map((traits) => ({ label, place, traits })),
    ...(remark ? traitsWithin(lexicon, before + after) : []).map((traits) => ({ label: "idle", traits })),
  ];
}

function examplesIn(lexicon, file) {
  const sections = readFileSync(new URL(file, FOLDER), "utf8").split(/^\[(idle|changes|asks) (above|below|within)\]$/m);
  return sections.flatMap((lines, at) =>
    (at > 0 && at % 3 === 0 ? lines.trim().split(/\n+/) : []).flatMap((line) =>
      examplesOf(lexicon, line, ...sections.slice(at - 2, at)).map((example) => ({ ...example, file })),
    ),
  );
}

/** The weights that tell one label from the rest. A trait that keeps to one side learns faster. */
function weightsFor(label, examples, size) {
  const counts = [new Float64Array(size).fill(1), new Float64Array(size).fill(1)];
  for (const example of examples) for (const id of example.ids) counts[Number(example.label === label)][id]++;
  const [others, its] = counts.map((some) => some.reduce((sum, one) => sum + one));
  const scales = counts[1].map((count, id) => 0.5 + Math.abs(Math.log(count / its / (counts[0][id] / others))));
  const [weights, wear] = [new Float64Array(size), new Float64Array(size).fill(1)];
  for (let round = 0; round < ROUNDS; round++)
    for (const { ids, label: given } of examples) {
      const error = 1 / (1 + Math.exp(-ids.reduce((sum, id) => sum + weights[id], 0))) - Number(given === label);
      for (const id of ids) {
        wear[id] += (error * scales[id]) ** 2;
        weights[id] -= (PACE * error * scales[id] ** 2) / Math.sqrt(wear[id]);
      }
    }
  return weights;
}

function rowsFrom(all) {
  const met = new Map();
  for (const trait of all.flatMap(({ traits }) => traits)) met.set(trait, (met.get(trait) ?? 0) + 1);
  // The words that were met only once stand for those that never were.
  const kept = [WORD, ...[...met].flatMap(([trait, times]) => (times > 1 ? trait : []))].sort();
  const idOf = new Map(kept.map((trait, id) => [trait, id]));
  const examples = all
    .flatMap((example) =>
      example.file.startsWith("letters-") && example.place ? Array(WORTH_OF_A_LETTER).fill(example) : example,
    )
    .map(({ label, place, traits }, at) => ({
      label,
      place,
      ids: traits.flatMap((trait) => idOf.get(trait) ?? (trait.startsWith(WORD) ? idOf.get(WORD) : [])),
      shuffled: (at * 7919) % 100_003,
    }))
    .sort((a, b) => a.shuffled - b.shuffled);
  // A request is one wherever it stands.
  const isPlaced = kept.map((trait) => /^(above|below)\//.test(trait));
  const notChanging = examples
    .filter(({ label, place }) => label !== "changes" && (place === "above" || place === "below"))
    .map((example) => ({ ...example, ids: example.ids.filter((id) => !isPlaced[id]) }));
  const columns = [weightsFor("changes", examples, kept.length), weightsFor("asks", notChanging, kept.length)];
  return kept.flatMap((trait, id) => {
    const row = columns.map((weights) => Math.round(100 * weights[id]) || 0);
    return trait.startsWith(WORD) || row.some((weight) => Math.abs(weight) >= LIGHTEST) ? [[trait, ...row]] : [];
  });
}

/** The stems that idle remarks use about as often as telling ones do, or oftener, and by how many times. */
function innocentIn(examples) {
  const balance = new Map();
  for (const { label, traits } of examples.filter(({ label, place }) => place && label !== "asks"))
    for (const trait of traits.filter((one) => one.startsWith(WORD)))
      balance.set(trait, (balance.get(trait) ?? 0) + (label === "idle" ? 1 : -0.4));
  return [...balance].flatMap(([trait, sum]) =>
    sum > 0 ? [[INNOCENT + trait.slice(WORD.length), Math.ceil(sum)]] : [],
  );
}

const lexicon = lexiconOfExamples();
const examples = readdirSync(FOLDER)
  .filter((file) => file !== "held-back.txt")
  .sort()
  .flatMap((file) => examplesIn(lexicon, file));
const rows = [...rowsFrom(examples), ...innocentIn(examples)];
const lines = rows.map((row) => row.join("\t")).sort();
writeFileSync(TABLE_FILE, `${lines.join("\n")}\n`);
console.log(`${lines.length} lines, from ${examples.length} examples`);
