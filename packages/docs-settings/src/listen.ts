/** Adds a listener, if the browser has the target, and returns what removes it. */
export function listen<Fired extends Event>(
  target: EventTarget | undefined,
  type: string,
  listener: (event: Fired) => void,
): () => void {
  target?.addEventListener(type, listener as EventListener);
  return () => target?.removeEventListener(type, listener as EventListener);
}
