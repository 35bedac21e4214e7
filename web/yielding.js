// Long work runs in short turns, and yields to the browser between them so that the page stays responsive.

/** How long a turn lasts, in milliseconds. */
const turnLength = 30;
/** A clock that is rounded for privacy may not move, so a turn is also limited in slices. */
const mostSlices = 32;
/** Progress needs few frames, and where there is no GPU each one takes much from the work. */
const turnsPerFrame = 4;

/** Unlike a timer, a message is not slowed down in a hidden tab. */
function yieldToBrowser() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * @param {() => void} redraw
 * @returns {() => Promise<void>} Await it after each slice of work. It yields when the turn is over.
 */
export function createYielder(redraw) {
  let start = performance.now();
  let slices = 0;
  let turns = 0;
  return async () => {
    if (++slices < mostSlices && performance.now() - start < turnLength) return;
    if (turns++ % turnsPerFrame === 0) redraw();
    await yieldToBrowser();
    start = performance.now();
    slices = 0;
  };
}
