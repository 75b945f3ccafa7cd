// Finding the functions and the data in a WebAssembly module's file.

/** @typedef {{start: number, length: number}} Span */

const HEADER_BYTES = 8;
const CODE_SECTION = 10;
const DATA_SECTION = 11;
const I32_CONST = 0x41;
const I32_STORE8 = 0x3a;

class Reader {
  /** @param {Uint8Array} bytes @param {number} at */
  constructor(bytes, at) {
    this.bytes = bytes;
    this.at = at;
  }

  /** A number that is not negative, in LEB128. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Passes some bytes that start with their length. @returns {Span} */
  span() {
    const length = this.number();
    const start = this.at;
    this.at += length;
    return { start, length };
  }
}

/** A number that is not negative, in LEB128 that can be read as signed too. @param {number} value */
function encode(value) {
  const bytes = [];
  let rest = value;
  for (; rest >= 64; rest >>>= 7) bytes.push((rest & 127) | 128);
  return [...bytes, rest];
}

/** Where a section's id is, and its content. @param {Uint8Array} module @param {number} id */
function section(module, id) {
  for (const reader = new Reader(module, HEADER_BYTES); reader.at < module.length; ) {
    const idAt = reader.at++;
    const content = reader.span();
    if (module[idAt] === id) return { idAt, ...content };
  }
  throw new Error(`the module has no section ${id}`);
}

/** Each function's local variables and instructions. @param {Uint8Array} module */
export function functionBodies(module) {
  const reader = new Reader(module, section(module, CODE_SECTION).start);
  return Array.from({ length: reader.number() }, () => reader.span());
}

/** Where the file has some of the memory's first content. @param {Uint8Array} module
 * @param {Span} memory @returns {Span} */
export function dataInFile(module, memory) {
  const reader = new Reader(module, section(module, DATA_SECTION).start);
  for (let left = reader.number(); left > 0; left--) {
    if (reader.number() !== 0 || reader.number() !== I32_CONST) break;
    const offset = memory.start - reader.number();
    reader.at += 1;
    const { start, length } = reader.span();
    if (offset >= 0 && offset + memory.length <= length) {
      return { start: start + offset, length: memory.length };
    }
  }
  throw new Error(`no segment of the module has the data at ${memory.start}`);
}

/** The instructions that store a byte. @param {number} address @param {number} value */
export function storeByte(address, value) {
  return [I32_CONST, ...encode(address), I32_CONST, ...encode(value), I32_STORE8, 0, 0];
}

/** A copy in which each function starts with some more instructions. @param {Uint8Array} module
 * @param {(index: number) => number[]} prologue */
export function withPrologues(module, prologue) {
  const bodies = functionBodies(module);
  /** @type {Uint8Array[]} */
  const pieces = [Uint8Array.from(encode(bodies.length))];
  for (const [index, { start, length }] of bodies.entries()) {
    const reader = new Reader(module, start);
    // Each group of local variables is a count and a type.
    for (let numbers = 2 * reader.number(); numbers > 0; numbers--) reader.number();
    const added = Uint8Array.from(prologue(index));
    pieces.push(Uint8Array.from(encode(length + added.length)), module.subarray(start, reader.at));
    pieces.push(added, module.subarray(reader.at, start + length));
  }
  const code = Buffer.concat(pieces);
  const old = section(module, CODE_SECTION);
  const before = module.subarray(0, old.idAt + 1);
  const after = module.subarray(old.start + old.length);
  return Buffer.concat([before, Uint8Array.from(encode(code.length)), code, after]);
}
