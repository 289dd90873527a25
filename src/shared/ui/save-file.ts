import { MINUTE } from '../config';

/** Hands a file to the browser's downloads. */
export function saveFile(content: Blob | Uint8Array | string, fileName: string, type?: string): void {
  const part = content instanceof Uint8Array ? new Uint8Array(content) : content;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([part], { type: type ?? 'application/octet-stream' }));
  link.download = fileName;
  link.click();
  // The browser reads the URL some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}
