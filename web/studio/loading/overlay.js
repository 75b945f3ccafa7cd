// The form of a part of the library's module, which the packer writes and the worker reads.
//
// The module that comes first has its full length, but has zeros where its parts belong. A part is
// a series of patches: an offset in the module and a length, of four bytes each, and then the bytes.

export const PATCH_HEADER_BYTES = 8;

/** A function that has not arrived stores its part's number at this address, and then traps. */
export const SIGNAL_ADDRESS = 0;

/** The code that no rehearsal ran is in slices, since an unusual list needs very little of it. */
export const CODE_SLICES = Array.from({ length: 16 }, (_, at) => `code-${at + 1}`);

/** The parts that hold code, which are numbered from 1. */
export const CODE_PARTS = ["code-for-sharing", ...CODE_SLICES];

/** @param {Uint8Array} module @param {Uint8Array} part */
export function overlay(module, part) {
  const view = new DataView(part.buffer, part.byteOffset, part.byteLength);
  for (let at = 0; at < part.length; ) {
    const start = at + PATCH_HEADER_BYTES;
    const end = start + view.getUint32(at + 4, true);
    module.set(part.subarray(start, end), view.getUint32(at, true));
    at = end;
  }
}
