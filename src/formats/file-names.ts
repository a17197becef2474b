/** In lower case and with its dot, or empty if the name has none. */
export const extensionOf = (name: string): string => /\.[^./\\]*$/.exec(name.toLowerCase())?.[0] ?? '';

export const isRawName = (name: string): boolean => ['.raw', '.r16', '.r32'].includes(extensionOf(name));

/** What a browser adds to a download whose name is taken: `a (1).r16`, `a(1).r16`, and `a.r16 (1).json` beside them. */
const COPY_NUMBER = / ?\((\d+)\)(?=\.)/;

/** Whether two names are one, but for letter case and a copy's number. */
export const isSameName = (a: string, b: string): boolean =>
  a.replace(COPY_NUMBER, '').toLowerCase() === b.replace(COPY_NUMBER, '').toLowerCase();

/** A RAW file must hold nothing but samples, so its record is kept beside it under this name. */
export const sidecarName = (name: string): string => `${name}.json`;

/** Whether `other` is named as the record of `name`, and is the same copy. */
export const isSidecarOf = (name: string, other: string): boolean =>
  isSameName(sidecarName(name), other) && COPY_NUMBER.exec(name)?.[1] === COPY_NUMBER.exec(other)?.[1];

/** Whether `other` is named as the file that gives the coordinate system of `name`. */
export const isPrjOf = (name: string, other: string): boolean =>
  other.toLowerCase() === `${name.slice(0, name.length - extensionOf(name).length).toLowerCase()}.prj`;
