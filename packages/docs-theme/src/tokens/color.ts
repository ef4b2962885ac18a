type Rgb = [red: number, green: number, blue: number];

const HEX = /^#([\da-f]{3}|[\da-f]{6})$/;
const RGB = /^rgb\( *(\d{1,3})[ ,]+(\d{1,3})[ ,]+(\d{1,3}) *\)$/;
const HSL = /^hsl\( *([\d.]+)(?:deg)?[ ,]+([\d.]+)%[ ,]+([\d.]+)% *\)$/;

function hslToRgb(hue: number, saturation: number, lightness: number): Rgb {
  const chroma = saturation * Math.min(lightness, 1 - lightness);
  const channel = (offset: number) => {
    const sector = (offset + hue / 30) % 12;
    const share = Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
    return Math.round(255 * (lightness - chroma * share));
  };
  return [channel(0), channel(8), channel(4)];
}

function parse(text: string): Rgb | undefined {
  const hex = HEX.exec(text)?.[1];
  if (hex) {
    const value = parseInt(hex.length === 3 ? hex.replace(/./g, '$&$&') : hex, 16);
    return [value >> 16, (value >> 8) & 255, value & 255];
  }
  const rgb = RGB.exec(text);
  if (rgb) return [Number(rgb[1]), Number(rgb[2]), Number(rgb[3])];
  const hsl = HSL.exec(text);
  return hsl ? hslToRgb(Number(hsl[1]), Number(hsl[2]) / 100, Number(hsl[3]) / 100) : undefined;
}

/**
 * An opaque colour as `#rrggbb`, and whichever of black and white reads better on it, which always
 * meets WCAG AA. The result is rebuilt from numbers, so none of the caller's text reaches CSS.
 */
export function readColor(name: string, value: unknown): { color: string; onColor: string } {
  const rgb = typeof value === 'string' ? parse(value.trim().toLowerCase()) : undefined;
  if (!rgb?.every((channel) => channel >= 0 && channel <= 255)) {
    throw new Error(
      `Vitrine: the color "${name}" is ${JSON.stringify(value)}, which cannot be used. ` +
        'Write an opaque color as #086f63, rgb(8, 111, 99) or hsl(173, 87%, 23%).',
    );
  }
  const linear = (channel: number) =>
    channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
  const luminance = 0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) + 0.0722 * linear(rgb[2]);
  return {
    color: `#${rgb.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`,
    onColor: 1.05 / (luminance + 0.05) >= (luminance + 0.05) / 0.05 ? '#ffffff' : '#000000',
  };
}
