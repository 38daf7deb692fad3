import { isAlive } from "../../engine/cast.js";
import { type Block, heading, paragraph } from "../../engine/document.js";
import { Refusal } from "../../engine/refusal.js";
import { characterSheet } from "../../reports/character-sheet.js";
import { type GameMonth, type LockedGame, loadMonth } from "../game.js";
import { findLiving } from "../people.js";
import type { CharacterRow } from "../rows.js";
import { note, queueLetter, queueLetters } from "./outbox.js";
import { revokeTokens } from "./tokens.js";

export interface Addressee {
  readonly who: string;
  readonly name: string;
  readonly to: string;
}

/** The living who have an address. */
export async function playersOf(game: LockedGame, { desk }: GameMonth): Promise<Addressee[]> {
  const rows: CharacterRow[] = await game.records.characters.all(game.id);
  return rows.flatMap(({ id, name, email }) =>
    email && isAlive(desk.state, id) ? [{ who: id, name, to: email }] : [],
  );
}

async function addressees(game: LockedGame, month: GameMonth, typed: string | undefined): Promise<Addressee[]> {
  if (game.row.dormant) throw new Refusal('This game was restored, and sends no mail until you use "engarde resume".');
  const players = await playersOf(game, month);
  const man = typed === undefined ? undefined : await findLiving(game, month, typed);
  const chosen = players.filter(({ who }) => !man || who === man.id);
  if (chosen.length > 0) return chosen;
  throw new Refusal(`${man ? `${man.name} has no` : "Nobody has an"} address. Give one with "engarde handover".`);
}

/** Sends one player, or with no name all of them, his character and the means to answer. `link` signs him in. */
export async function invite(game: LockedGame, typed?: string, { link }: { link?: string } = {}): Promise<Addressee[]> {
  const month = await loadMonth(game);
  const chosen = await addressees(game, month, typed);
  const signIn: Block[] =
    link && typed !== undefined
      ? [paragraph("This link signs you in to the game's site. It works once:"), { type: "verbatim", text: link }]
      : [];
  await queueLetters(
    game,
    chosen.map(({ who, name, to }) => {
      const blocks: Block[] = [
        paragraph(`You play ${name} in ${game.row.name}, a game of ${month.ruleset.title}.`),
        ...signIn,
        heading("Your character"),
        ...characterSheet(month.ruleset, month.desk.state, who),
        heading("The dice"),
        paragraph("This month's dice are already sealed. Keep this commitment, to check them by afterwards:"),
        { type: "verbatim", text: month.secrets.commitment },
      ];
      return { kind: "invitation", who, to, subject: `You play ${name}`, report: { title: name, blocks } };
    }),
  );
  return chosen;
}

/** Voids his token, and sends him a new one. */
export async function replaceToken(game: LockedGame, typed: string): Promise<Addressee[]> {
  const chosen = await addressees(game, await loadMonth(game), typed);
  for (const { who, name, to } of chosen) {
    await revokeTokens(game, who);
    const words = "Answers to this month's earlier messages will now be held for the GM. Your orders on file stand.";
    await queueLetter(game, { kind: "notice", who, to, ...note(`A new token for ${name}`, words) });
  }
  return chosen;
}

export async function tellPlayers(game: LockedGame, title: string, words: string): Promise<void> {
  const players = await playersOf(game, await loadMonth(game));
  await queueLetters(
    game,
    players.map(({ who, to }) => ({ kind: "notice", who, to, ...note(title, words) })),
  );
}
