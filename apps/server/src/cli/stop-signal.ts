/**
 * Aborts on SIGINT or SIGTERM. Repeats are ignored, because one Ctrl-C under npm arrives twice:
 * from the terminal, and passed on by npm.
 */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => controller.abort());
  return controller.signal;
}
