/** Every string in a JSON value, in order. */
export const stringsIn = (value) => typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

/** Every match of a global pattern in those strings. */
export const matchesIn = (value, pattern) => stringsIn(value).flatMap((text) => text.match(pattern) ?? []);
