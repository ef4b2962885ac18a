/**
 * The height that each demo last had while it ran. Its error, or its placeholder when the reader comes
 * back to the page, takes the same room, so that nothing below it moves.
 */
export const keptHeights: Map<string, number> = new Map();
