/** Each field's id is its path in the draft, and a list's Add button has the list's. */
export function goToField(path: string): void {
  const element = document.getElementById(path);
  element?.scrollIntoView({ block: 'center' });
  element?.focus({ preventScroll: true });
}
