export const MOST = { characters: 1000, months: 1200, games: 10_000, threads: 64, characterMonths: 5_000_000 } as const;
