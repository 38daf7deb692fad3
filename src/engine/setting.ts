import { counted } from "./prose.js";

/** The words that differ from one world to another. */
export interface Setting {
  readonly town: string;
  readonly gazette: string;
  readonly coin: string;
  /** What else players call the coin: "db", "livres". */
  readonly coinAliases: readonly string[];
}

export function coins(w: { readonly setting: Setting }, amount: number): string {
  return counted(amount, w.setting.coin);
}
