import { h, type VNode } from "preact";
import { language, say } from "../language";
import { ENGLISH } from "../language/choice";
import { fullSentence } from "../wording";

/** A request that failed. Its message is fit to show. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** 0 if no answer came. */
    readonly status: number,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get isPassing(): boolean {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

const UNREACHABLE = say("The server cannot be reached. Check your connection and try again.");

/** Why something failed: a sentence, and perhaps some detail in English after it. */
export type Reason = string | (string | VNode)[];

/** For the refusals that the server words in English only. */
const HEADLINES = new Map([
  ["bad_file", say("The file has a fault.")],
  ["bad_record", say("The record has a fault.")],
  ["bad_components", say("The components have a fault.")],
  ["bad_option", say("These choices cannot be played.")],
  ["bad_request", say("The server did not understand the request.")],
]);

export const inEnglish = (detail: string) =>
  h("span", { lang: ENGLISH, translate: false }, detail) as VNode;

/** A refusal by the server, fit to show. */
export function reasonFor({ code, message }: { code: string; message: string }): Reason {
  const headline = language !== ENGLISH && HEADLINES.get(code);
  return headline ? [headline, " ", inEnglish(fullSentence(message))] : fullSentence(message);
}

/** Any failure, fit to show. */
export function messageOf(error: unknown): Reason {
  if (error instanceof ApiError) return reasonFor(error);
  return fullSentence(error instanceof Error ? error.message : String(error));
}

interface RequestOptions {
  /** A file is sent as it is, anything else as JSON. */
  body?: object;
  token?: string;
  /** Milliseconds after which a silent connection counts as lost. */
  patience?: number;
  /** Asks for a table's state without its view, which the socket brings. */
  isBrief?: boolean;
}

export async function request<T>(
  method: string,
  path: string,
  { body, token, patience, isBrief }: RequestOptions = {},
): Promise<T> {
  const headers: Record<string, string> = { "Accept-Language": language };
  if (body) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  if (isBrief) headers.Prefer = "return=minimal";
  let response: Response;
  let text: string;
  try {
    response = await fetch(path, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: patience ? AbortSignal.timeout(patience) : null,
    });
    text = await response.text();
  } catch {
    throw new ApiError("unreachable", UNREACHABLE, 0);
  }
  const answer = parsed(text);
  if (response.ok && (answer !== undefined || !text)) return answer as T;
  // A proxy or a hotel's network may answer in the server's place.
  const { code = "unreachable", message = UNREACHABLE } = answer ?? {};
  throw new ApiError(code, message, response.status);
}

function parsed(text: string): { code?: string; message?: string } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
