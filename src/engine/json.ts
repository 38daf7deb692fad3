/** A deep copy of plain data. Several times faster than structuredClone, and a forecast copies a game every trial. */
export function copyOf<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  // Key by key: spreading an object with hundreds of keys takes three times as long.
  const copy = {} as T & object;
  for (const key in value) {
    const part = value[key];
    copy[key] = typeof part === "object" && part !== null ? copyOf(part) : part;
  }
  return copy;
}

/** A table's entry under a name that a user supplied: "constructor" finds nothing. */
export function entryOf<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** For a look-up that only a bug could make fail. */
export function certain<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing: ${what}`);
  return value;
}
