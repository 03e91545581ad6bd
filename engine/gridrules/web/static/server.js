// Talking to the server.

export class Refused extends Error {
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

/** The answer to a request. Throws Refused, whose status is 0 if the server is gone. */
export async function ask(route, body = {}) {
  let response;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(`api/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
  } catch {
    throw new Refused(0, "the server does not answer");
  }
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Refused(response.status, answer?.reason ?? "the server failed; its terminal says why");
}
