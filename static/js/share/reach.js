// Where a link leads, and who can open it.

/** @typedef {"computer" | "network" | "anyone"} Reach */

const OWN_COMPUTER = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const PRIVATE_NUMBER =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_NAME = /^([^.:]+|.+\.(local|lan|home|internal|test|home\.arpa)|\[f[c-e].*)$/;

/**
 * Tell who can reach an address, as far as its name shows that.
 * @param {string} address @returns {Reach}
 */
export function reachOf(address) {
  const { hostname } = new URL(address);
  if (OWN_COMPUTER.test(hostname)) return "computer";
  return PRIVATE_NUMBER.test(hostname) || PRIVATE_NAME.test(hostname) ? "network" : "anyone";
}

/**
 * The address of a Mazetrace, from what a person typed or pasted. It may be a whole link.
 * @param {string} typed @returns {string | null} It returns null if the text is not a web address.
 */
export function siteAddressIn(typed) {
  const written = typed.trim();
  const hasScheme = written.includes("://");
  try {
    const { protocol, hostname, origin, pathname } = new URL(
      hasScheme ? written : `https://${written}`,
    );
    const isPlausible = /^https?:$/.test(protocol) && !/\s/.test(written) &&
      (hasScheme || hostname.includes("."));
    return isPlausible
      ? origin + (/(\/|\.html)$/.test(pathname) ? pathname : `${pathname}/`)
      : null;
  } catch {
    return null;
  }
}
