import { renderSVG } from "uqr";

/** A longer address makes a code too fine for a phone to read from across a room. */
export const MAX_QR_LENGTH = 640;

export function qrImage(url: string): string {
  // A link's code is already scrambled, so trying all eight masks for the best would gain nothing.
  return renderSVG(url, { ecc: "L", border: 4, maskPattern: 2, pixelSize: 1 });
}
