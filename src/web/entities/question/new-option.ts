/** `crypto.randomUUID` is missing from pages that are served without TLS. */
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');

export const newOption = (text = '') => ({ id: newKey(), text, isCorrect: false });
