export const randomSeed = (): string => String(Math.floor(1 + Math.random() * 999_999));

/**
 * One spelling for all that read the same. Keyboards, chat programs and word processors swap spaces, quotes and dashes
 * for their lookalikes and add invisible marks, and none of that may change the world.
 */
export function plainSeed(seed: string): string {
  return seed
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|[\ufe0e\ufe0f]/g, '')
    .normalize('NFKC')
    .replace(/[\u2018\u2019\u02bc]/g, "'")
    .replace(/[\u201c-\u201e]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}
