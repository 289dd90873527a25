import { useEffect, useRef, useState } from 'react';
import type { ColourImage, PagePainter } from '../../lib/page-reader';

export interface PaintedPage {
  pageNumber: number;
  quarterTurns: number;
  image: ColourImage;
}

/** The last page painted, which stays on screen until the one asked for is ready. */
export function usePaintedPage(
  paint: PagePainter['paint'],
  pageNumber: number,
  width: number,
  quarterTurns: number,
): { painted?: PaintedPage; error?: unknown } {
  const [result, setResult] = useState<{ painted?: PaintedPage; error?: unknown }>({});
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    let isWanted = width > 0;
    // One at a time, so that the pages that someone flicks past are never painted.
    queue.current = queue.current.then(async () => {
      if (!isWanted) return;
      const next = await paint(pageNumber, width, quarterTurns).then(
        (image) => ({ painted: { pageNumber, quarterTurns, image } }),
        (error: unknown) => ({ error }),
      );
      if (isWanted) setResult(next);
    });
    return () => {
      isWanted = false;
    };
  }, [paint, pageNumber, width, quarterTurns]);
  return result;
}
