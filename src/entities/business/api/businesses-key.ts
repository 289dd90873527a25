/** Analyses are cached under this key too, so that a change to a business refreshes the figures that rest on it. */
export const BUSINESSES_KEY = 'businesses';
