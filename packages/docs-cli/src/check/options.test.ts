import { expect, it } from 'vitest';
import { parseCheckOptions } from './options.js';

it.each([
  ['--sample 3', '--sample needs --browser.'],
  ['--browser --sample 0', '--sample is "0": use a number from 1.'],
  ['--browser --mode dim', '--mode is "dim": use light or dark.'],
  ['--browser --url localhost:3000', '--url is "localhost:3000": use an address such as'],
  ['--fix', "Unknown option '--fix'."],
  ['a b', '"b" is one argument too many.'],
])('refuses %s', (line, message) => {
  expect(() => parseCheckOptions(line.split(' '))).toThrow(message);
});
