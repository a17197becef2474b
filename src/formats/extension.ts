/** In lower case and with its dot, or empty if the name has none. */
export const extensionOf = (name: string): string => /\.[^./\\]*$/.exec(name.toLowerCase())?.[0] ?? '';
