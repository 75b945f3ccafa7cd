// Text inside HTML or XML.

/** Text that is safe between tags, and between an attribute's double quotes. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
