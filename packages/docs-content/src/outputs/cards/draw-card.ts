import { readFile } from 'node:fs/promises';
import {
  createCanvas,
  loadImage,
  PngFilter,
  type Image,
  type SKRSContext2D,
} from '@napi-rs/canvas';
import { loadFonts } from './card-fonts.js';
import { CARD_SIZE, type Brand, type Card } from './card.js';
import { wrapText } from './wrap-text.js';

const { width: WIDTH, height: HEIGHT } = CARD_SIZE;
const MARGIN = 80;
const LOGO_SIZE = 64;
const INK = '#15201e';
const MUTED = '#55635f';

export type DrawCard = (card: Card) => Buffer;

interface Style {
  size: number;
  weight: number;
  color: string;
}

async function loadLogo(file: string): Promise<Image | undefined> {
  try {
    const image = await loadImage(await readFile(file));
    // An SVG is drawn at the size that it has when it is first used.
    if (/\.svg$/i.test(file)) Object.assign(image, fitLogo(image, 2));
    return image;
  } catch {
    console.warn(`The social cards have no logo, as ${file} is no PNG, JPEG, WebP or SVG image.`);
    return undefined;
  }
}

function fitLogo({ width, height }: Image, scale = 1) {
  const factor = (LOGO_SIZE * scale) / Math.max(width, height);
  return { width: Math.round(width * factor), height: Math.round(height * factor) };
}

/** Flat colours alone, as a gradient makes the file several times larger and slower to write. */
function drawBackground(context: SKRSContext2D, { color, direction }: Card) {
  context.fillStyle = '#fff';
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = color;
  context.globalAlpha = 0.05;
  for (const size of [520, 380, 240]) {
    const x = direction === 'rtl' ? -60 : WIDTH - size + 60;
    context.beginPath();
    context.roundRect(x, -60, size, size, 48);
    context.fill();
  }
  context.globalAlpha = 1;
  context.fillRect(0, HEIGHT - 16, WIDTH, 16);
}

function drawContent(context: SKRSContext2D, card: Card, family: string, logo?: Image) {
  const fromStart = (x: number) => (card.direction === 'rtl' ? WIDTH - x : x);
  function layOut(text: string | undefined, style: Style, maxLines = 1, start = MARGIN) {
    const font = `${style.weight} ${style.size}px ${family}`;
    const lineHeight = Math.round(style.size * (style.size > 50 ? 1.16 : 1.42));
    const fits = (line: string) => context.measureText(line).width <= WIDTH - MARGIN - start;
    context.font = font;
    const lines = text ? wrapText(text, maxLines, fits) : [];
    function draw(top: number) {
      Object.assign(context, { font, fillStyle: style.color });
      lines.forEach((line, index) =>
        context.fillText(
          line,
          fromStart(start),
          top + (index + 0.5) * lineHeight + style.size * 0.35,
        ),
      );
    }
    return { lines, height: lines.length * lineHeight, draw };
  }

  const size = logo && fitLogo(logo);
  if (size) {
    const x = Math.min(fromStart(MARGIN), fromStart(MARGIN + size.width));
    context.drawImage(logo, x, 96 - size.height / 2, size.width, size.height);
  }
  const nameStart = size ? MARGIN + size.width + 20 : MARGIN;
  layOut(card.siteTitle, { size: 36, weight: 600, color: INK }, 1, nameStart).draw(70);
  layOut(card.address, { size: 26, weight: 500, color: MUTED }).draw(HEIGHT - 86);

  const large = layOut(card.title, { size: 88, weight: 700, color: INK }, 2);
  const blocks = [
    layOut(card.label, { size: 32, weight: 600, color: card.color }),
    large.lines.length === 1 ? large : layOut(card.title, { size: 68, weight: 700, color: INK }, 2),
    layOut(card.description, { size: 32, weight: 400, color: MUTED }, 2),
  ].filter(({ height }) => height > 0);
  const gap = 12;
  let top = 338 - blocks.reduce((sum, { height }) => sum + height + gap, -gap) / 2;
  for (const { height, draw } of blocks) {
    draw(top);
    top += height + gap;
  }
}

export async function createCardDrawer(brand: Brand): Promise<DrawCard> {
  const logo = brand.logo ? await loadLogo(brand.logo) : undefined;
  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d', { alpha: false });

  return (card) => {
    const { siteTitle, label, title, description, address, language, direction } = card;
    const family = loadFonts([siteTitle, label, title, description, address, '…'].join(' '), brand);
    context.clearRect(0, 0, WIDTH, HEIGHT);
    Object.assign(context, { lang: language, direction, textAlign: 'start' });
    drawBackground(context, card);
    drawContent(context, card, family, logo);
    return canvas.encodeSync('png', { compressionLevel: 2, filters: PngFilter.None });
  };
}
