const FRAME_MILLISECONDS = 1000 / 60;

/**
 * Tells of the pointer's moves until `signal` is aborted. The browser holds `pointermove` back until the next frame, by
 * when the paths could be ready, so a move that follows a still frame is taken as it comes, where the browser offers that.
 */
export function followMoves(listener: (event: PointerEvent) => void, signal: AbortSignal): void {
  let early: PointerEvent | undefined;
  let lastMove = -Infinity;

  const takeEarly = (event: Event): void => {
    if (early || !(event instanceof PointerEvent) || event.timeStamp - lastMove < FRAME_MILLISECONDS) return;
    listener((early = event));
  };
  const takeInFrame = (event: PointerEvent): void => {
    // Or the panels' dividers would measure themselves at every move, to see whether it is for them.
    event.preventDefault();
    const isTaken = early?.clientX === event.clientX && early.clientY === event.clientY;
    early = undefined;
    lastMove = event.timeStamp;
    if (!isTaken) listener(event);
  };
  window.addEventListener('pointerrawupdate', takeEarly, { signal });
  window.addEventListener('pointermove', takeInFrame, { signal, capture: true });
}
