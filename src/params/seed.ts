export const randomSeed = (): string => String(Math.floor(1 + Math.random() * 999_999));
