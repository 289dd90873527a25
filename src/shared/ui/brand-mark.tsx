import type { ReactElement } from 'react';
import markUrl from './brand-mark.svg';

export function BrandMark({ size }: { size: number }): ReactElement {
  return <img src={markUrl} alt="" width={size} height={size} style={{ display: 'block', flexShrink: 0 }} />;
}
