/** Every string in a JSON value, in order. */
export const stringsIn = (value) => typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
