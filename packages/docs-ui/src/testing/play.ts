import type { StoryContext } from '@storybook/react-vite';
import { createTranslator } from '@vitrine/docs-i18n/translator';
import { screen, waitFor } from 'storybook/test';

type Step = (context: StoryContext) => Promise<unknown>;

/** Only there to end a hang: much of the interface is loaded on first use. */
const PATIENCE = { timeout: 30_000 };

const translate = ({ globals }: StoryContext, key: string) =>
  createTranslator({ language: globals.language })(key);

/** A `play` function that takes a story to its state, and fails if it does not get there. */
export const steps =
  (...list: Step[]) =>
  async (context: unknown): Promise<void> => {
    for (const step of list) await step(context as StoryContext);
  };

export const see = (selector: string) => (): Promise<Element> =>
  waitFor(() => {
    const element = document.querySelector(selector);
    if (!element) throw new Error(`Nothing matches ${selector}.`);
    return element;
  }, PATIENCE);

/** Waits for a text of the dictionary, in the toolbar's language. */
export const read =
  (key: string): Step =>
  (context) =>
    screen.findAllByText(translate(context, key), {}, PATIENCE);

export const click =
  (selector: string): Step =>
  async ({ userEvent }) =>
    userEvent.click(await see(selector)());

/** Clicks the button that a text of the dictionary names. */
export const press =
  (key: string): Step =>
  async (context) => {
    const name = translate(context, key);
    await context.userEvent.click(await screen.findByRole('button', { name }, PATIENCE));
  };

/** Replaces what is in a field. */
export const fill =
  (selector: string, text: string): Step =>
  async ({ userEvent }) => {
    await userEvent.clear(await see(selector)());
    await userEvent.paste(text);
  };
