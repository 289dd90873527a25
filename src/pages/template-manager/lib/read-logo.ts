import { LOGO_LIMITS, type Logo } from '@/entities/template';

const LARGEST_PICTURE = 10 * 1024 * 1024;

/** Any picture that the browser can show, redrawn as a PNG of a size that prints sharply. */
export async function readLogo(file: File): Promise<Logo> {
  if (file.size > LARGEST_PICTURE) throw new Error('A logo’s file can be 10 MB at most.');
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  try {
    await picture.decode();
  } catch {
    throw new Error('This file isn’t a picture that can be read. Use PNG, JPEG, WebP or SVG.');
  } finally {
    URL.revokeObjectURL(picture.src);
  }
  const { naturalWidth, naturalHeight } = picture;
  const largestScale = file.type === 'image/svg+xml' ? Infinity : 1;
  const scale = Math.min(LOGO_LIMITS.width / naturalWidth, LOGO_LIMITS.height / naturalHeight, largestScale);
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale));
  const size = { width: scaled(naturalWidth), height: scaled(naturalHeight) };
  const canvas = Object.assign(document.createElement('canvas'), size);
  canvas.getContext('2d')?.drawImage(picture, 0, 0, size.width, size.height);
  return { dataUrl: canvas.toDataURL('image/png'), ...size };
}
