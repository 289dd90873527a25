import { expect, it } from 'vitest';
import { withoutOverlaps } from './tesseract';

it.each([
  ['runs on over the next', [8, 90], [64, 94]],
  ['starts back in the one before', [8, 56], [10, 94]],
])('parts the words when a box %s', (_, [from, to], [nextFrom, nextTo]) => {
  const words = [
    { text: 'Oct', confidence: 1, from, to },
    { text: '29', confidence: 1, from: nextFrom, to: nextTo },
  ];
  expect(withoutOverlaps(words, 8).flatMap((word) => [word.from, word.to])).toEqual([8, 56, 64, 94]);
});
