import { language } from "../language";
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

const UNREACHABLE = "The server cannot be reached. Check your connection and try again.";

/** Any failure as a sentence. */
export function messageOf(error: unknown): string {
  return fullSentence(error instanceof Error ? error.message : String(error));
}

interface RequestOptions {
  /** A file is sent as it is, anything else as JSON. */
  body?: object;
  token?: string;
  /** Milliseconds after which a silent connection counts as lost. */
  patience?: number;
}

export async function request<T>(
  method: string,
  path: string,
  { body, token, patience }: RequestOptions = {},
): Promise<T> {
  const headers: Record<string, string> = { "Accept-Language": language };
  if (body) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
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
