// Talking to the server.

/** An invitation's key stays after the `#` of the address, which browsers send to nobody. */
const key = () => new URLSearchParams(location.hash.slice(1)).get("key") ?? "";

// A connection that is lost in silence would otherwise leave the page waiting for good.
const PATIENCE_MILLISECONDS = { table: 15_000, move: 30_000 };

export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{reason: string, field?: string, details?: string}} answer `field` and `details` are for a dialog.
   */
  constructor(status, { reason, field, details }) {
    super(reason);
    this.status = status;
    this.reason = reason;
    this.field = field;
    this.details = details;
  }
}

/** The answer to a request. Throws Refused, whose status is 0 if the server is gone. */
export async function ask(route, body = {}) {
  let response;
  try {
    const headers = { "Content-Type": "application/json" };
    if (key()) headers.Authorization = `Bearer ${encodeURIComponent(key())}`;
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS[route.split("?")[0]] ?? 300_000);
    response = await fetch(`api/${route}`, { method: "POST", headers, body: JSON.stringify(body), signal });
  } catch {
    throw new Refused(0, { reason: "the server does not answer" });
  }
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Refused(response.status, answer?.reason ? answer : { reason: "the server failed; its terminal says why" });
}
