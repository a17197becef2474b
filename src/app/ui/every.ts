/** Makes a step that runs only every so many seconds. */
export function every(interval: number, step: () => void): (seconds: number) => void {
  let wait = 0;
  return (seconds) => {
    if ((wait -= seconds) > 0) return;
    wait = interval;
    step();
  };
}
