/**
 * Notes on `<html>` the receiver that `vitrine dev` or `vitrine preview` announces in a header. It
 * runs before the first paint, so that the feedback form has its room from the start.
 */
export const RECEIVER_SCRIPT: string =
  'performance.getEntriesByType("navigation")[0]?.serverTiming?.forEach(t=>{' +
  'if(t.name=="vitrine-receiver")document.documentElement.dataset.receiver=t.description})';
