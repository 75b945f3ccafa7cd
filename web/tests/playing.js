// What the player's tests share.

import assert from "node:assert/strict";

export const PETS =
  "Title: Pets\n\n\nCAT\nO##\nWET\n\n\nA1. Pet ~ CAT\nA2. Damp ~ WET\n\nD1. Dairy ~ COW\n";

export function phone(width, height) {
  return { viewport: { width, height }, hasTouch: true, isMobile: true };
}

export async function centre(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Asserts that one element's top and bottom are within another's, to the nearest pixel. */
export async function assertWithin(element, container) {
  const inner = await element.boundingBox();
  const outer = await container.boundingBox();
  const isWithin = inner.y >= outer.y - 1 && inner.y + inner.height <= outer.y + outer.height + 1;
  assert.ok(isWithin, `${JSON.stringify(inner)} is not within ${JSON.stringify(outer)}`);
}
