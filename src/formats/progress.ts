/** Told the share of the work that is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** The progress of one stage, which takes the whole from `from` to `to`. */
export const during =
  (progress: Progress, from: number, to: number): Progress =>
  (share) =>
    progress(from + (to - from) * share);
