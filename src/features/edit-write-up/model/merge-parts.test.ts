import { expect, it } from 'vitest';
import { mergeParts } from './merge-parts';

const base = { a: 'first', b: 'second', c: 'third' };

it('keeps both people’s work on different parts, removals included', () => {
  const merge = mergeParts({
    base,
    mine: { a: 'mine', b: 'second' },
    theirs: { ...base, b: 'theirs', d: 'new' },
    unanswered: [],
  });
  expect(merge.clashes).toEqual([]);
  expect(merge.keepingMine).toEqual({ a: 'mine', b: 'theirs', d: 'new' });
});

it('offers a choice only where both changed a part', () => {
  const merge = mergeParts({
    base,
    mine: { ...base, a: 'mine', b: 'mine' },
    theirs: { ...base, a: 'theirs', c: 'theirs' },
    unanswered: [],
  });
  expect(merge).toEqual({
    clashes: ['a'],
    keepingMine: { a: 'mine', b: 'mine', c: 'theirs' },
    keepingTheirs: { a: 'theirs', b: 'mine', c: 'theirs' },
  });
});

it('knows a person’s own save whose answer was lost, even if they have since undone it', () => {
  const lost = { ...base, a: 'half', b: 'undone' };
  const mine = { ...base, a: 'half a sentence' };
  expect(mergeParts({ base, mine, theirs: lost, unanswered: [lost] })).toMatchObject({
    clashes: [],
    keepingMine: mine,
  });
});
