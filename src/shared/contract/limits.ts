const MEGABYTE = 1024 * 1024;

export const MAX_JSON_BYTES = 5 * MEGABYTE;
export const MAX_FILE_BYTES = 50 * MEGABYTE;
