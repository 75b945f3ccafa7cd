// Bytes as text for a page, five characters for four. Base 64 would make the studio 0.5 MB larger.

const BASE = 85;
/** The code of the digit 0. The digit that would be `<`, which could end a script, is `~`. */
const [ZERO, BRACKET, TILDE] = [37, 60, 126];

/** The text starts with the number of bytes that pad the last group. @param {Uint8Array} bytes */
export function encode(bytes) {
  const padded = new Uint8Array(4 * Math.ceil(bytes.length / 4));
  padded.set(bytes);
  const [groups, codes] = [new DataView(padded.buffer), new Uint8Array((padded.length / 4) * 5)];
  for (let group = 0; group < padded.length / 4; group++) {
    let value = groups.getUint32(4 * group);
    for (let digit = 4; digit >= 0; digit--, value = Math.floor(value / BASE)) {
      const code = ZERO + (value % BASE);
      codes[5 * group + digit] = code === BRACKET ? TILDE : code;
    }
  }
  return padded.length - bytes.length + new TextDecoder().decode(codes);
}

/** @param {string} text */
export function decode(text) {
  const count = Math.floor(text.length / 5);
  const groups = new DataView(new ArrayBuffer(4 * count));
  for (let group = 0; group < count; group++) {
    let value = 0;
    for (let digit = 0; digit < 5; digit++) {
      const code = text.charCodeAt(1 + 5 * group + digit);
      value = value * BASE + (code === TILDE ? BRACKET : code) - ZERO;
    }
    groups.setUint32(4 * group, value);
  }
  return new Uint8Array(groups.buffer, 0, 4 * count - Number(text[0]));
}
