// Asks things of the device. Paths are relative, so that they carry the token when the page's address has one.
import { dismiss, warn } from "./notice.js";

/**
 * Gives the reply, or null after showing why there is none.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function request(path, options) {
  try {
    const reply = await fetch(path, options);
    if (reply.ok) return reply;
    warn(await reply.text());
  } catch {
    warn("The device did not answer. Try again.");
  }
  return null;
}

/**
 * For what the page asks by itself and will ask again, so a failure gives null and no notice.
 * @param {string} path
 */
export const fetchJson = (path) =>
  fetch(path)
    .then((reply) => (reply.ok ? reply.json() : null))
    .catch(() => null);

/**
 * @param {string} name
 * @param {Record<string, string>} [values]
 */
export const post = (name, values) => request(`${name}?${new URLSearchParams(values)}`, { method: "POST" });

/**
 * A {@link post} that the user asked for, which outdates any notice.
 * @param {string} name
 * @param {Record<string, string>} [values]
 */
export function command(name, values) {
  dismiss();
  return post(name, values);
}
