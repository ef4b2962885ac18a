import { expect, it, vi } from 'vitest';
import { themeReducer, type ThemeState } from './themeState.js';

const state: ThemeState = Object.freeze({ paletteMode: 'dark', direction: 'rtl', dense: false });

it('sets and resets density', () => {
  const dense = themeReducer(state, { type: 'setDense', dense: true });
  expect(dense).toEqual({ ...state, dense: true });
  expect(themeReducer(dense, { type: 'resetDensity' })).toEqual(state);
});

it('keeps the fields that a change omits', () => {
  expect(themeReducer(state, { type: 'change', paletteMode: 'light' })).toEqual({
    ...state,
    paletteMode: 'light',
  });
  expect(themeReducer(state, { type: 'change', direction: 'ltr' })).toEqual({
    ...state,
    direction: 'ltr',
  });
  expect(themeReducer(state, { type: 'change' })).toBe(state);
});

it('logs an unknown colour scheme and changes nothing', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(themeReducer(state, { type: 'change', paletteMode: 'sepia' as never })).toBe(state);
  expect(error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"sepia"'));
});

it('throws on an unknown action', () => {
  expect(() => themeReducer(state, { type: 'grow' } as never)).toThrow('"grow"');
});
