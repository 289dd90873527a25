interface StoredText {
  read(): string | null;
  write(value: string): void;
  remove(): void;
}

function attempt<Result>(access: () => Result): Result | null {
  try {
    return access();
  } catch {
    return null;
  }
}

/** One entry of local storage. Where storage is blocked or full, the app works on and only forgets its preferences. */
export function storedText(key: string): StoredText {
  return {
    read: () => attempt(() => localStorage.getItem(key)),
    write: (value) => void attempt(() => localStorage.setItem(key, value)),
    remove: () => void attempt(() => localStorage.removeItem(key)),
  };
}
