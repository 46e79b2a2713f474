import { beforeEach, expect, test, vi } from 'vitest';
import { storedRecord } from '../../../src/base/record.ts';
import { freshId, storedShelf } from '../../../src/base/shelf.ts';
import { solvedExercises } from '../../../src/coding/exercises/progress.ts';
import { markSolved } from '../../../src/coding/exercises/solving.ts';
import { fakeStorage } from '../../support/storage.ts';

beforeEach(() => vi.stubGlobal('localStorage', fakeStorage()));

const named = { version: 1, read: ({ name }) => (typeof name === 'string' ? { name } : undefined) };

test('a later release’s record is left alone, and the page works on without it', () => {
  const later = '{"version":2,"done":{"lessons/falling/four-times":3}}';
  localStorage.setItem('fall-and-bounce:progress', later);
  expect(markSolved('lessons/spin/ice')).toBe(false);
  expect(solvedExercises()).toEqual(['lessons/spin/ice']);
  expect(localStorage.getItem('fall-and-bounce:progress')).toBe(later);
});

test('an earlier version is read through its migration', () => {
  storedRecord('ball', { version: 1, read: (fields) => fields }).save({ diameter: 4 });
  const read = ({ diameter, radius }, version) => ({ radius: version < 2 ? diameter / 2 : radius });
  expect(storedRecord('ball', { version: 2, read }).load()).toEqual({ radius: 2 });
});

test.each(['{', 'null', '7', '{"version":1}', '{"name":"a"}'])('%s counts as no record', (text) => {
  localStorage.setItem('fall-and-bounce:thing', text);
  expect(storedRecord('thing', named).load()).toBeUndefined();
});

test('a shelf lists its own records in the order of their making', () => {
  const shelf = storedShelf('thing', named);
  const ids = ['a', 'b', 'c'].map(() => freshId());
  for (const i of [2, 0, 1]) shelf.save(ids[i], { name: 'abc'[i] });
  storedShelf('things', named).save(freshId(), { name: 'other' });
  shelf.save(ids[1]);
  expect(shelf.all().map(({ value }) => value.name)).toEqual(['a', 'c']);
});
