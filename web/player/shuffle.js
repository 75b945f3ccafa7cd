// A random order.

/** The numbers from 0, up to but not including some count. @param {number} count */
export function shuffled(count) {
  const order = [...Array(count).keys()];
  for (let at = count - 1; at > 0; at--) {
    const other = Math.floor(Math.random() * (at + 1));
    [order[at], order[other]] = [order[other], order[at]];
  }
  return order;
}
