// The drawing that grows with each miss.

import { svg } from "./dom.js";

/** @param {number} x @param {number} y @param {number} radius */
function circle(x, y, radius) {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x} ${y - radius}${half} 0 ${2 * radius}${half} 0 ${-2 * radius}`;
}

const GALLOWS = [
  ...["M10 94h60", "M26 94V8", "M26 8h44M26 24L42 8", "M70 8v13", circle(70, 30, 9)],
  ...["M70 39v25", "M70 45L57 56", "M70 45l13 11", "M70 64L59 81", "M70 64l11 17"],
];
const SNOWMAN = [
  ...["M10 95h80", "M39 61a19 19 0 1 0 22 0", "M43 37a14 14 0 1 0 14 0", circle(50, 27, 11)],
  ...["M50 46v.1M50 54v.1M50 73v.1M50 82v.1", "M36 48L18 37M24 41l-1-8", "M64 48l18-11M76 41l1-8"],
  ...["M46 24v.1M54 24v.1", "M50 29l7 2-7 1", "M37 16h26M43 16V4h14v12"],
];

/** Each miss adds to it, and the last completes it.
 * @param {boolean} snowman @param {number} share of the misses allowed */
export function picture(snowman, share) {
  const strokes = snowman ? SNOWMAN : GALLOWS;
  return strokes.flatMap((d, at) => {
    const part = Math.min(share * strokes.length - at, 1);
    const faint = svg("path", { d, class: "faint" });
    const dashes = part < 0.999 && `${part} 1`;
    return part > 0.001
      ? [faint, svg("path", { d, pathLength: 1, "stroke-dasharray": dashes })]
      : [faint];
  });
}
