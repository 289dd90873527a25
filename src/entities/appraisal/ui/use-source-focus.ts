import { useRef, useState, type RefObject } from 'react';
import type { Source } from '../model/fields';
import type { Review } from '../model/review';

/** Which words of the report are on show. */
export interface SourceFocus {
  source: Source | undefined;
  /** Undefined for a review with no file, which has nothing to show. */
  show: ((source: Source) => void) | undefined;
  isShowing: (source: Source) => boolean;
  paneRef: RefObject<HTMLDivElement | null>;
}

const placeOf = ({ page, boxes }: Source): string => JSON.stringify([page, boxes]);

/** Starts on the worst open finding. */
export function useSourceFocus({ fileName, assessment }: Pick<Review, 'fileName' | 'assessment'>): SourceFocus {
  const [source, setSource] = useState(
    () => assessment.findings.find(({ status, sources }) => status === 'open' && sources.length > 0)?.sources[0],
  );
  const paneRef = useRef<HTMLDivElement>(null);

  function show(next: Source): void {
    // A copy, so that asking again turns back to it after someone has paged away.
    setSource({ ...next });
    // On a narrow screen the report is below the findings.
    if (paneRef.current && getComputedStyle(paneRef.current).position !== 'sticky') paneRef.current.scrollIntoView();
  }

  return {
    source,
    show: fileName === null ? undefined : show,
    isShowing: (other) => fileName !== null && source !== undefined && placeOf(other) === placeOf(source),
    paneRef,
  };
}
